import { Stage } from 'cueframe';
import * as adapter from 'cueframe/three';
import * as THREE from 'three';
import { SIZE } from './art.js';

const KINDS = {
  Mesh: () => new THREE.Mesh(undefined, new THREE.MeshBasicMaterial()),
  Sprite: () => new THREE.Sprite(new THREE.SpriteMaterial()),
};

function textureOf(canvas) {
  const texture = new THREE.CanvasTexture(canvas);
  texture.colorSpace = THREE.SRGBColorSpace;
  texture.magFilter = texture.minFilter = THREE.NearestFilter;
  return texture;
}

export function start(kind) {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(SIZE, SIZE);
  document.body.append(renderer.domElement);
  const scene = new THREE.Scene();
  const camera = new THREE.OrthographicCamera(0, SIZE, SIZE, 0, -1, 1);
  const stage = new Stage();
  return {
    stage,
    renderer,
    adapter,
    textureOf,
    version: THREE.REVISION,
    detach: adapter.attach(stage, renderer, { draw: () => renderer.render(scene, camera) }),
    showSheet: (sheet, canvases) => adapter.showSheet(sheet, canvases.map(textureOf)),
    add(x, y, parent = scene) {
      const object = KINDS[kind]();
      object.position.set(x, SIZE - y, 0);
      parent.add(object);
      return object;
    },
    addGroup: () => scene.add(new THREE.Group()).children.at(-1),
    destroy: (object) => adapter.destroy(stage, object),
    shutDown: () => adapter.destroy(stage, scene),
    mapCocosNodes: (show) => adapter.mapCocosNodes({ show }),
    tinted: (hex) => ({ material: { color: { ...new THREE.Color(hex) } } }),
    tintOf: (object) => object.material.color.getHex(),
    moved: (x) => ({ position: { x } }),
  };
}
