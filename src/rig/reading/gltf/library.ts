// The build replaces this file's output with an ES module that has the library inside, so that a
// page needs no entry for it in its import map. Nothing else may import the library's values.
export { BufferUtils, GLB_BUFFER, PlatformIO } from '@gltf-transform/core';
