// Draws a brawl. The camera and the sparks have a stage of their own, so that what one player sees
// is no part of the fight that all must agree on.
import { type Group, flipbook, follow, shake } from 'cueframe';
import { type Body, type Brawl, type Fighter, WIDTH } from '../../examples/brawler/brawl.js';
import { prefersStillness } from '../common/dom.js';
import { PALETTES, PIVOT, imageOf } from './art.js';
import { VIEW, paintScenery } from './scenery.js';

type Sprite = Pick<Body, 'x' | 'y' | 'facing' | 'image'>;

const SCENERY = paintScenery();
const SPARK = flipbook(['burst 0', 'burst 1', 'burst 2'], { fps: 20 });
const BOX_COLORS = { hurt: '#40e0ff', hit: '#ff3050' };

export class View {
  private readonly brawl: Brawl;
  private readonly context: CanvasRenderingContext2D;
  private readonly camera: { x: number; y: number };
  private readonly sparks = new Set<Sprite>();

  /** Its animations play in `group`. */
  constructor(canvas: HTMLCanvasElement, brawl: Brawl, group: Group) {
    Object.assign(canvas, { width: VIEW.width, height: VIEW.height });
    this.context = canvas.getContext('2d')!;
    this.brawl = brawl;
    const hero = brawl.fighters[0]!.target;
    this.camera = { x: hero.x, y: 0 };
    group.play(this.camera, follow(hero, ['x'], { halfLife: 0.15 }));
    brawl.arena.on('hit', ({ hitBox, hurtBox, data }) => {
      const [x, y] = [hurtBox.x + hurtBox.w / 2, hitBox.y + hitBox.h / 2];
      const spark = { x, y, facing: 1, image: '' };
      this.sparks.add(spark);
      group.play(spark, SPARK, { onEnd: () => this.sparks.delete(spark) });
      if (data?.launch && !prefersStillness()) group.play(this.camera, shake({ y: 2 }, 0.25));
    });
  }

  /** The world's x at the left edge of the picture. */
  get left(): number {
    return Math.round(Math.min(Math.max(this.camera.x - VIEW.width / 2, 0), WIDTH - VIEW.width));
  }

  draw(showsBoxes: boolean): void {
    const { context, left, brawl } = this;
    context.resetTransform();
    for (const { canvas, depth } of SCENERY)
      context.drawImage(canvas, -Math.round(left * depth), 0);
    context.translate(-left, VIEW.ground + Math.round(this.camera.y));
    // The player's own fighter is drawn last, in front.
    for (const [player, fighter] of [...brawl.fighters.entries()].reverse()) {
      this.drawShadow(fighter.target);
      this.drawSprite(fighter.target, player);
      if (fighter.current === 'charge') this.drawCharge(fighter.target, player);
      for (const { target } of brawl.bolts[player]!) this.drawSprite(target, player);
    }
    for (const spark of this.sparks) this.drawSprite(spark, 1);
    if (showsBoxes)
      for (const actor of [brawl.fighters, ...brawl.bolts].flat()) this.drawBoxes(actor);
  }

  private drawSprite({ x, y, facing, image }: Sprite, player: number): void {
    if (!image) return;
    const { context } = this;
    context.save();
    context.translate(Math.round(x), Math.round(y));
    context.scale(facing, 1);
    context.drawImage(imageOf(image, player), -PIVOT.x, -PIVOT.y);
    context.restore();
  }

  private drawShadow({ x, y }: Body): void {
    const reach = Math.round(Math.max(4, 10 + y / 10));
    this.context.fillStyle = '#120d2288';
    this.context.fillRect(Math.round(x) - reach, 0, 2 * reach, 2);
  }

  private drawCharge({ x, y, power }: Body, player: number): void {
    const { context } = this;
    const [left, top] = [Math.round(x) - 10, Math.round(y) - 39];
    context.fillStyle = '#120d22';
    context.fillRect(left - 1, top - 1, 22, 4);
    context.fillStyle = PALETTES[player]!.glow;
    context.fillRect(left, top, Math.round(20 * power), 2);
  }

  private drawBoxes(actor: Fighter): void {
    const { context } = this;
    for (const [kind, color] of Object.entries(BOX_COLORS)) {
      context.strokeStyle = color;
      for (const { x, y, w, h } of this.brawl.arena.boxes(actor, kind))
        context.strokeRect(Math.round(x) + 0.5, Math.round(y) + 0.5, w - 1, h - 1);
    }
  }
}
