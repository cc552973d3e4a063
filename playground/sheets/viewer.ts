// Shows one tick of a reel: its picture, its readout and its row of the table.
import type { SheetRect } from 'cueframe/sheets';
import { byId, counted, make } from '../common/dom.js';
import { boundsOf, drawImage, drawPage } from './draw.js';
import { listImages } from './lists.js';
import { type Reel, type ReelImage, eventText, indexAt } from './reel.js';

/** More marks than this would be one solid bar. */
const MOST_MARKS = 500;

export class Viewer {
  readonly reel: Reel;
  /** The ticks on which events fire, in order. */
  readonly eventTicks: readonly number[];
  private readonly bounds: SheetRect;
  private readonly rows: readonly HTMLElement[];
  private shown: ReelImage | undefined;

  constructor(title: string, reel: Reel, onChooseImage: (index: number) => void) {
    const { images, ticks } = reel;
    const eventful = images.filter(({ events }) => events.length);
    this.reel = reel;
    this.eventTicks = [...new Set(eventful.map(({ firstTick }) => firstTick))];
    this.bounds = boundsOf(images);
    this.rows = listImages(images, onChooseImage);

    const isStill = images[0]!.seconds === undefined;
    const isAssumed = images.some((image) => image.isAssumed);
    const length = `${counted(images.length, 'image')}, ${counted(ticks, 'tick')}`;
    byId('clip-title').textContent =
      `${title}: ${isStill ? 'in no clip' : length}${isAssumed ? ', timing assumed' : ''}`;
    byId('timing').hidden = !isAssumed;
    byId<HTMLFieldSetElement>('transport').disabled = isStill;
    byId<HTMLButtonElement>('next-event').disabled = !eventful.length;
    byId<HTMLInputElement>('scrubber').max = String(ticks);
    const marks = this.eventTicks.slice(0, MOST_MARKS).map((tick) => {
      const mark = make('i', {});
      mark.style.left = `${(100 * (tick - 1)) / (ticks - 1 || 1)}%`;
      return mark;
    });
    byId('marks').replaceChildren(...marks);
  }

  /** `index` is for an image that its tick does not draw, because it is too short. */
  show(tick: number, index: number = indexAt(this.reel, tick)): void {
    const { images, ticks } = this.reel;
    const fired = images.filter(({ firstTick }) => firstTick === tick).flatMap((one) => one.events);
    byId('tick').textContent = `tick ${tick} of ${ticks}`;
    byId('fired').textContent = fired.map(eventText).join(', ');
    byId<HTMLInputElement>('scrubber').valueAsNumber = tick;
    if (images[index] === this.shown) return;

    this.shown = images[index]!;
    byId('shown').textContent = `#${index} ${this.shown.name}`;
    byId('preview').ariaLabel = this.shown.name;
    document.querySelector('tr.shown')?.classList.remove('shown');
    this.rows[index]?.classList.add('shown');
    this.draw();
  }

  draw(): void {
    if (!this.shown) return;
    drawImage(byId('preview'), this.shown, this.bounds, byId<HTMLInputElement>('overlay').checked);
    drawPage(byId('atlas'), this.shown);
  }

  /** Scrolls the table to the image on show, and leaves the page where it is. */
  revealRow(): void {
    const row = document.querySelector<HTMLElement>('tr.shown');
    const box = row?.closest('.scroll');
    if (row && box) box.scrollTop = row.offsetTop - (box.clientHeight - row.offsetHeight) / 2;
  }
}
