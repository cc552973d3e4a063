export type { AttachOptions } from './common/attachment.js';
export type { CocosOptions, ScreenCocosOptions } from './common/cocos-view.js';
export { attach } from './pixi/attach.js';
export { type Textured, showSheet, showTexture } from './pixi/images.js';
export { mapCocosNodes } from './pixi/nodes.js';

// The types of other entry points that these name.
export type * from '../stage/public-types.js';
export type * from '../sheets/types.js';
