export type { AttachOptions } from './common/attachment.js';
export { attach } from './phaser/attach.js';
export { showFrame, showSheet } from './phaser/images.js';
export { mapCocosNodes } from './phaser/nodes.js';
