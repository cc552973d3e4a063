import { Stage, color, ensure, quaternion, to, wait } from 'cueframe';
import { gridSheet, readSheet } from 'cueframe/sheets';
import { attach, destroy, fadeTo, showSheet } from 'cueframe/three';
import { Box3, Color, DataTexture, Group, Mesh, MeshBasicMaterial, PointLight } from 'three';
import { Quaternion, Scene, Texture, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support.js';

const meshWith = (material = new MeshBasicMaterial()) => new Mesh(undefined, material);
const page = (width, height) => new DataTexture(null, width, height);

describe('destroy', () => {
  test('it removes an object, and ends the animations of its children and their parts', () => {
    const stage = new Stage();
    const [mesh, light] = [meshWith(), new PointLight()];
    const group = new Group().add(mesh, light);
    const scene = new Scene().add(group);
    const { position, rotation, quaternion, scale } = mesh;
    for (const target of [group, mesh, position, rotation, quaternion, scale, light.color]) {
      stage.play(target, wait(1));
    }
    destroy(stage, group);
    expect([stage.size, scene.children]).toEqual([0, []]);
    expectRefusal(() => stage.play(position, wait(1)), 'destroyed');
  });

  test('an object that is only removed plays on', () => {
    const [stage, mesh] = [new Stage(), meshWith()];
    new Scene().add(mesh);
    stage.play(mesh.position, to({ x: 4 }, 1));
    mesh.removeFromParent();
    stage.advance(1);
    expect(mesh.position.x).toBe(4);
  });

  test('a shared material plays on until its last object goes, and can be used again', () => {
    const [stage, material] = [new Stage(), new MeshBasicMaterial()];
    const [first, second] = [meshWith(material), meshWith([material])];
    new Scene().add(first, new Group().add(second));
    stage.play(material, to({ opacity: 0 }, 1));
    stage.play(material.color, to({ r: 0 }, 1));
    destroy(stage, first);
    expect(stage.size).toBe(2);
    destroy(stage, second);
    expect(stage.size).toBe(0);
    expect(stage.play(material, wait(1)).state).toBe('playing');
  });

  test('it finishes before it throws what a cleanup threw, and sends dispose once', () => {
    const [stage, mesh] = [new Stage(), meshWith()];
    const scene = new Scene().add(mesh);
    let disposals = 0;
    mesh.addEventListener('dispose', () => (disposals++, destroy(stage, mesh)));
    stage.play(mesh, ensure(wait(1), JSON.parse));
    stage.play(mesh.scale, wait(1));
    expect(() => destroy(stage, mesh)).toThrow(SyntaxError);
    expect([stage.size, scene.children, disposals]).toEqual([0, [], 1]);
  });
});

test('positions, quaternions and colours are changed in place, and reach their goals', () => {
  const [stage, mesh] = [new Stage(), meshWith()];
  const turned = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), 2);
  stage.play(mesh, to({ position: { y: 2 }, quaternion: quaternion(turned) }, 1));
  stage.play(mesh.material, to({ color: color(new Color(0x804020)) }, 0.5));
  stage.advance(0.5);
  expect(mesh.position.y).toBe(1);
  expect(mesh.rotation.z).toBeCloseTo(1, 9);
  expect(mesh.material.color.getHex()).toBe(0x804020);
});

test('fadeTo eases the opacity, and turns transparency on', () => {
  const [stage, mesh] = [new Stage(), meshWith()];
  stage.play(mesh, fadeTo(0, 1, 'quadIn'));
  stage.advance(0.5);
  expect(mesh.material).toMatchObject({ opacity: 0.75, transparent: true });
  expectRefusal(() => stage.play(new Group(), fadeTo(0, 1)), 'material');
});

describe('showSheet', () => {
  const grid = gridSheet({ width: 8, height: 4, cellWidth: 4, cellHeight: 4 });
  const uvs = ({ geometry }) => [...geometry.getAttribute('uv').array];

  test('objects that share a material show their own images', () => {
    const show = showSheet(grid, page(8, 4));
    const first = meshWith();
    const second = meshWith(first.material);
    show(first, '0');
    show(second, '1');
    // A DataTexture is not flipped, so its top row is at v = 0.
    expect(uvs(first)).toEqual([0, 1, 0.5, 1, 0.5, 0, 0, 0]);
    expect(uvs(second)).toEqual([0.5, 1, 1, 1, 1, 0, 0.5, 0]);
  });

  test("the size follows pixelsPerUnit and the page's scale, even before the image loads", () => {
    const sheet = readSheet({
      frames: { a: { frame: { x: 0, y: 0, w: 16, h: 8 }, pivot: { x: 0.25, y: 1 } } },
      meta: { size: { w: 16, h: 8 }, scale: 0.5 },
    });
    const mesh = meshWith();
    showSheet(sheet, new Texture(), { pixelsPerUnit: 8 })(mesh, 'a');
    const { min, max } = new Box3().setFromObject(mesh);
    expect([...min, ...max]).toEqual([-1, 0, 0, 3, 2, 0]);
  });

  test('the quads are disposed with their texture', () => {
    const [texture, mesh] = [page(8, 4), meshWith()];
    showSheet(grid, texture)(mesh, '0');
    let disposals = 0;
    mesh.geometry.addEventListener('dispose', () => disposals++);
    texture.dispose();
    expect(disposals).toBe(1);
  });

  test('bad input is refused by name', () => {
    expectRefusal(() => showSheet(grid, 'page.png'), 'a page must be a Texture');
    expectRefusal(() => showSheet(grid, page(8, 4), { pixelsPerUnit: 0 }), 'pixelsPerUnit');
    expectRefusal(() => showSheet(grid, page(4, 4)), 'its texture is 4 by 4');
    expectRefusal(() => showSheet(grid, page(8, 4))(new Group(), '0'), 'a mesh or sprite');
  });
});

test('attach and destroy refuse what is not of three.js', () => {
  expectRefusal(() => attach(new Stage(), new Scene()), 'a three.js renderer');
  expectRefusal(() => destroy(new Stage(), new Vector3()), 'an Object3D');
  expectRefusal(() => destroy(new Scene(), meshWith()), 'destroy(): stage must be a Stage');
});
