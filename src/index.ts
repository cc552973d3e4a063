export { CueframeError } from './errors.js';
export { frames } from './time.js';
export { type Easing, type EasingName, easingFunction } from './easing/named.js';
