import { type ShowPose, showPose } from 'cueframe/three';
import {
  CircleGeometry,
  Color,
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  OctahedronGeometry,
  PerspectiveCamera,
  PolarGridHelper,
  Scene,
  type SkinnedMesh,
  WebGLRenderer,
} from 'three';
import { clone } from 'three/examples/jsm/utils/SkeletonUtils.js';
import type { Character } from './character.js';
import type { Body, Game } from './game.js';

const SKY = '#1b1838';
/** Any character is drawn this tall. */
const HEIGHT = 1.8;

interface Figure {
  readonly body: Body;
  /** The body as of the last two ticks, for drawing in between. */
  readonly before: Body;
  readonly latest: Body;
  readonly stand: Object3D;
  readonly show: ShowPose;
}

export class View {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(38, 16 / 10, 0.1, 80);
  /** In the character's own units. */
  private readonly yard = new Group();
  private readonly spark = new Mesh(
    new OctahedronGeometry(0.2),
    new MeshBasicMaterial({ color: '#fff3b0', transparent: true }),
  );
  private readonly shadow = new Mesh(
    new CircleGeometry(0.22, 20).rotateX(-Math.PI / 2).translate(0, 0.003, 0),
    new MeshBasicMaterial({ color: '#000', transparent: true, opacity: 0.35, depthWrite: false }),
  );
  private figures: Figure[] = [];

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    const sun = new DirectionalLight('#ffe6c2', 2.2);
    sun.position.set(4, 8, 3);
    const ground = new Mesh(
      new CircleGeometry(60).rotateX(-Math.PI / 2),
      new MeshBasicMaterial({ color: '#2c2c54' }),
    );
    ground.position.y = -0.01;
    const lines = new PolarGridHelper(27, 24, 30, 96, '#4a4a82', '#3c3c6e');
    this.scene.background = new Color(SKY);
    this.scene.fog = new Fog(SKY, 8, 32);
    this.scene.add(new HemisphereLight('#c9d2ff', '#4a3a6a', 1.7), sun, ground, lines, this.yard);
  }

  /** Makes a model for each of the game's poses. */
  cast(game: Game, { model, height }: Character): void {
    const { yard, figures: old } = this;
    const figures = game.poses.map((pose, index): Figure => {
      const copy = clone(model);
      const shadow = this.shadow.clone();
      shadow.scale.setScalar(height);
      const body = game.bodies[index]!;
      const stand = new Group().add(copy, shadow);
      return {
        body,
        before: { ...body },
        latest: { ...body },
        stand,
        show: showPose(pose, copy, { direct: true }),
      };
    });
    for (const { stand } of old)
      stand.traverse((object) => (object as SkinnedMesh).skeleton?.dispose());
    yard.clear().add(this.spark, ...figures.map(({ stand }) => stand));
    yard.scale.setScalar(HEIGHT / height);
    this.figures = figures;
  }

  /** After each tick. */
  notePlaces(): void {
    for (const { body, before, latest } of this.figures) {
      Object.assign(before, latest);
      Object.assign(latest, body);
    }
  }

  /** After a jump in time, there is nothing to draw between. */
  forgetPlaces(): void {
    for (const { body, before, latest } of this.figures)
      Object.assign(before, Object.assign(latest, body));
  }

  pose(alpha: number): void {
    for (const { body, before, stand, show } of this.figures) {
      stand.position.set(
        before.x + (body.x - before.x) * alpha,
        0,
        before.z + (body.z - before.z) * alpha,
      );
      stand.rotation.y = body.yaw;
      show(alpha);
    }
  }

  draw({ x, y, z, glow }: Game['spark']): void {
    const { renderer, camera, spark, yard } = this;
    spark.position.set(x, y, z);
    spark.scale.setScalar(((2 - glow) * HEIGHT) / 2 / yard.scale.x);
    spark.material.opacity = glow;
    spark.visible = glow > 0;

    // From ahead of the hero and to its right, where the sword is.
    const hero = this.figures[0]!.stand.position.clone().multiply(yard.scale);
    const angle = Math.atan2(hero.z, -hero.x) - 0.9;
    camera.position.set(hero.x + Math.sin(angle) * 4.8, 2.3, hero.z + Math.cos(angle) * 4.8);
    camera.lookAt(hero.x, 1.05, hero.z);

    const width = Math.round(renderer.domElement.clientWidth * Math.min(devicePixelRatio, 2));
    if (renderer.domElement.width !== width)
      renderer.setSize(width, Math.round(width / camera.aspect), false);
    renderer.render(this.scene, camera);
  }
}
