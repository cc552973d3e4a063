import { Stage } from 'cueframe';
import { make } from '../common/dom.js';
import { copyButton, highlight } from './code.js';
import { type Gem, drawGem } from './gem.js';
import { type Demo, OPENING_SECONDS, type Program } from './programs.js';

const PICTURE = { width: 280, height: 130, originX: 35, originY: 95 };
const PIXEL_RATIO = 2;
const TINTS = { first: '#ffd479', others: '#7df5c8' };
/** A demo starts again this long after it has ended, or after its longest if it never does. */
const REST_TICKS = 50;
const LONGEST_TICKS = 200;

/** One play of a demo, on a stage of its own. */
class Showing {
  readonly stage = new Stage();
  readonly gems: readonly Gem[];
  /** Where the first gem has been. */
  readonly trail: Gem[] = [];
  private restedTicks = 0;

  constructor(demo: Demo) {
    this.gems = demo(this.stage);
    this.stage.onTick(() => {
      this.trail.push({ ...this.gems[0]! });
      if (!this.stage.size) this.restedTicks++;
    });
  }

  get isOver(): boolean {
    return this.restedTicks > REST_TICKS || this.stage.frame > LONGEST_TICKS;
  }
}

export class Card {
  readonly title: string;
  readonly element: HTMLElement;
  private readonly demo: Demo;
  private readonly context: CanvasRenderingContext2D;
  /** The whole trail, faintly: the shape of the motion, even while it stands still. */
  private readonly route = new Path2D();
  private showing: Showing;

  /** The code of a card that `isFolded` shows on request. */
  constructor({ title, about, code }: Program, demo: Demo, { isFolded = false } = {}) {
    const canvas = make('canvas', {
      width: PICTURE.width * PIXEL_RATIO,
      height: PICTURE.height * PIXEL_RATIO,
      role: 'img',
      ariaLabel: `The motion of ${title}`,
    });
    const id = title.replaceAll(' ', '-');
    const listing = highlight(code);
    const heading = make('h3', {}, make('a', { href: `#${id}` }, title), ` ${about}`);
    this.element = make(
      'article',
      { id, className: 'card' },
      make('div', { className: 'title' }, heading, copyButton(listing)),
      canvas,
      isFolded ? make('details', {}, make('summary', {}, 'Code'), listing) : listing,
    );
    this.title = title;
    this.demo = demo;
    this.context = canvas.getContext('2d')!;

    const rehearsal = new Showing(demo);
    while (!rehearsal.isOver) rehearsal.stage.step();
    for (const { x, y = 0 } of rehearsal.trail) this.route.lineTo(x, y);
    this.showing = new Showing(demo);
    this.advance(OPENING_SECONDS);
  }

  advance(seconds: number): void {
    if (this.showing.isOver) this.showing = new Showing(this.demo);
    if (this.showing.stage.advance(seconds)) this.draw();
  }

  private draw(): void {
    const { context } = this;
    const { gems, trail } = this.showing;
    context.reset();
    context.setTransform(PIXEL_RATIO, 0, 0, PIXEL_RATIO, 0, 0);
    context.transform(1, 0, 0, 1, PICTURE.originX, PICTURE.originY);
    context.strokeStyle = '#4a4d73';
    context.stroke(this.route);
    context.fillStyle = '#8f7ae0';
    for (const { x, y = 0 } of trail) context.fillRect(x - 1, y - 1, 2, 2);
    for (const gem of gems) drawGem(context, gem, gem === gems[0] ? TINTS.first : TINTS.others);
  }
}
