export type { AttachOptions } from './common/attachment.js';
export { attach } from './pixi/attach.js';
export { showSheet, showTexture } from './pixi/images.js';
export { mapCocosNodes } from './pixi/nodes.js';
