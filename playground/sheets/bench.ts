// The state of the workbench: its files, the assumed timing, and what is chosen.
import { byId, make } from '../common/dom.js';
import { type Choice, choicesOf, findAgain, findNearest } from './choices.js';
import { type BenchFile, addFiles } from './files.js';
import { type Library, assemble } from './library.js';
import { listChoices, listFiles } from './lists.js';
import { isLeftOut, noticesOf } from './notices.js';
import { Player } from './player.js';
import { reelOf } from './reel.js';

export class Bench {
  private readonly player = new Player();
  /** Shown while none of the user's files can be. */
  private readonly sample: Library;
  private files: readonly BenchFile[] = [];
  /** Images per second, where a file gives no timing. */
  private fps: number;
  private library: Library;
  private chosen: Choice | undefined;
  private buttons = new Map<Choice, HTMLElement>();

  constructor(sample: Library, fps: number) {
    this.library = this.sample = sample;
    this.fps = fps;
    this.open([]);
  }

  add(added: readonly BenchFile[]): void {
    const { files, notes } = addFiles(this.files, added);
    this.open(files, notes);
    showErrors(
      added.flatMap((file) =>
        file.kind === 'unread' && (!files.includes(file) || isLeftOut(file, this.library))
          ? `${file.name}: ${file.reason}`
          : [],
      ),
    );
  }

  clear(): void {
    this.open([]);
  }

  setFps(fps: number): void {
    this.fps = fps;
    this.open(this.files);
  }

  /** Lays the chosen clip out again, at the page's tick rate. */
  refresh(): void {
    if (this.chosen) this.choose(this.chosen, true);
  }

  /** If the files cannot be joined, it throws and changes nothing. */
  private open(files: readonly BenchFile[], notes: readonly string[] = []): void {
    const own = assemble(files, this.fps);
    const ownChoices = choicesOf(own);
    const library = ownChoices.length ? own : this.sample;
    const choices = ownChoices.length ? ownChoices : choicesOf(library);
    const isSampleSwap = (library === this.sample) !== (this.library === this.sample);
    const previous = isSampleSwap ? undefined : this.chosen;
    const same = previous && findAgain(previous, choices);
    const next = same ?? (previous ? findNearest(previous, choices) : choices[0]!);
    this.files = files;
    this.library = library;

    const isGone = previous?.kind === 'clip' && !same;
    const notices = [
      ...notes,
      ...(isGone ? [`There is no longer a clip ${previous.name}, so ${next.name} is shown.`] : []),
      ...noticesOf(files, own),
    ];
    showErrors([]);
    byId('warnings').replaceChildren(...notices.map((text) => make('li', {}, text)));
    listFiles(files, own, (file) => this.open(this.files.filter((other) => other !== file)));
    this.buttons = listChoices(choices, (choice) => {
      this.choose(choice, false);
      byId('preview').scrollIntoView({ block: 'nearest' });
    });
    this.choose(next, same !== undefined);
  }

  private choose(choice: Choice, keepsPlace: boolean): void {
    const tickRate = Number(byId<HTMLSelectElement>('tick-rate').value);
    this.chosen = choice;
    for (const [other, button] of this.buttons) button.ariaPressed = String(other === choice);
    try {
      const reel = reelOf(this.library, choice, tickRate);
      this.player.load(choice.name, reel, { tickRate, keepsPlace });
    } catch (error) {
      this.player.unload(`${choice.name} cannot be played. ${(error as Error).message}`);
    }
  }
}

export function showErrors(errors: readonly string[]): void {
  byId('error').replaceChildren(...errors.map((text) => make('p', {}, text)));
}
