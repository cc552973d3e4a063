export type { AttachOptions } from './common/attachment.js';
export type { CocosOptions, ScreenCocosOptions } from './common/cocos-view.js';
export { attach } from './phaser/attach.js';
export { type Textured, showFrame, showSheet } from './phaser/images.js';
export { mapCocosNodes } from './phaser/nodes.js';

// The types of other entry points that these name.
export type * from '../stage/public-types.js';
export type * from '../sheets/types.js';
