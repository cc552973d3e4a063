import {
  type Action,
  type Easing,
  type Stage,
  call,
  easingFunction,
  fromTo,
  parallel,
  repeat,
  sequence,
  set,
  wait,
} from 'cueframe';
import { make } from '../common/dom.js';
import { type Snippet, highlight } from './code.js';
import { type Gem, drawGem, gemAt } from './gem.js';

export interface Card {
  readonly element: HTMLElement;
  draw(): void;
}

export type Demo = Action<Gem> | ((gems: Gem[]) => Action);

const PIXEL_RATIO = 2;

/** A canvas, and a function that clears it and puts its origin at `x`, `y`. */
function picture(width: number, height: number, x: number, y: number) {
  const canvas = make('canvas', { width: width * PIXEL_RATIO, height: height * PIXEL_RATIO });
  const context = canvas.getContext('2d')!;
  const begin = (): CanvasRenderingContext2D => {
    context.reset();
    context.scale(PIXEL_RATIO, PIXEL_RATIO);
    context.translate(x, y);
    return context;
  };
  return { canvas, begin };
}

export function actionCard(stage: Stage, { title, about, code }: Snippet, demo: Demo): Card {
  const isCrowd = typeof demo === 'function';
  const gems = Array.from({ length: isCrowd ? 8 : 1 }, (_, index) => gemAt(index * 30));
  const lead = gems[0]!;
  const trail: Gem[] = [];
  const restart = sequence(
    set(gemAt(0)),
    call(() => void (trail.length = 0)),
  );
  stage.play(lead, repeat(sequence(restart, wait(0.3), isCrowd ? demo(gems) : demo, wait(0.9))));
  stage.onTick(() => trail.push({ ...lead }));

  const { canvas, begin } = picture(280, 130, 35, 90);
  const heading = make('h3', {}, make('b', {}, title), ` ${about}`);
  return {
    element: make('article', { className: 'card' }, heading, canvas, highlight(code)),
    draw() {
      const context = begin();
      context.fillStyle = '#8f7ae0';
      for (const { x, y } of isCrowd ? [] : trail) context.fillRect(x - 1, y - 1, 2, 2);
      for (const gem of gems) drawGem(context, gem);
    },
  };
}

export function easingCard(stage: Stage, source: string, easing: Easing): Card {
  const [width, height] = [130, 62];
  const curve = easingFunction(easing);
  const graph = new Path2D();
  for (let x = 0; x <= width; x += 0.5) graph.lineTo(x, -height * curve(x / width));
  const gem = { ...gemAt(0), scale: 0.55 };
  const trace = parallel(
    fromTo({ x: 0 }, { x: width }, 1.5),
    fromTo({ y: 0 }, { y: -height }, 1.5, easing),
  );
  stage.play(gem, repeat(sequence(trace, wait(0.6))));

  const { canvas, begin } = picture(180, 116, 16, 89);
  return {
    element: make(
      'article',
      { className: 'card' },
      canvas,
      highlight(`to({ y: 1 }, 1.5,\n  ${source})`),
    ),
    draw() {
      const context = begin();
      context.strokeStyle = '#2b2d47';
      context.strokeRect(0, -height, width, height);
      context.strokeStyle = '#8f7ae0';
      context.lineWidth = 1.5;
      context.stroke(graph);
      context.fillStyle = gem.tint;
      context.fillRect(gem.x - 2, gem.y - 2, 4, 4);
      drawGem(context, { ...gem, x: width + 18 });
    },
  };
}
