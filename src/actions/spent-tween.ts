// A tween that has lost all its properties still ends on time, and can be sought and saved. A game
// that gives an object a new goal on every frame leaves dozens behind, so they are kept as numbers.

import type { Phase } from '../runtime/leaf.js';
import { sameState } from '../runtime/state.js';
import { Blend } from './blend.js';
import type { Channel, ChannelState, TweenAction } from './channel.js';
import type { ChannelSet, ChannelSetState } from './channel-set.js';
import type { Form } from './form.js';

/** How one kind of `to` is told in numbers. An *end* is a channel's start or its goal. */
export interface Packing {
  remake(form: Form, length: number, goals: readonly number[]): TweenAction;
  valueIn(end: unknown): number;
  velocityIn(end: unknown): number;
  endOf(value: number, velocity: number): unknown;
}

// The numbers of one channel.
const GOAL = 0;
const START = 1;
const VELOCITY = 2;
const CARRIED = 3;
/** NaN if it never wrote. */
const WRITTEN_AT = 4;
const NUMBERS = 5;

const blendIn = (given: unknown): Blend | undefined => (given instanceof Blend ? given : undefined);

const goalOf = (given: unknown): unknown => blendIn(given)?.goal ?? given;

/** Whether its action and those numbers tell all of it. One that came from a file may hold more. */
const canPack = (channel: Channel, given: unknown, packing: Packing): boolean =>
  channel.standing === 'lost' &&
  !channel.tookOver &&
  channel.blend === blendIn(given) &&
  sameState(channel.goal, goalOf(given)) &&
  Object.is(channel.found, packing.valueIn(channel.from));

interface SpentRun {
  readonly form: Form;
  readonly length: number;
}

export class SpentTween {
  private readonly run: SpentRun;
  private readonly packing: Packing;
  private readonly numbers: number[];
  /** Kept once made, since its state must have the very same blends. */
  private remade: TweenAction | undefined;

  /** Undefined unless the tween has lost everything. */
  static of(
    run: SpentRun,
    { action, channels, opened }: ChannelSet,
    packing: Packing,
  ): SpentTween | undefined {
    for (let index = 0; index < channels.length; index++)
      if (!canPack(channels[index]!, action.values[index], packing)) return undefined;
    return opened ? undefined : new SpentTween(run, channels, packing);
  }

  private constructor(run: SpentRun, channels: readonly Channel[], packing: Packing) {
    this.run = run;
    this.packing = packing;
    this.remade = undefined;
    const numbers = (this.numbers = new Array<number>(channels.length * NUMBERS).fill(NaN));
    for (let index = 0; index < channels.length; index++) {
      const { from, goal, carried, hasWritten, writtenAt } = channels[index]!;
      const at = index * NUMBERS;
      numbers[at + GOAL] = packing.valueIn(goal);
      numbers[at + START] = packing.valueIn(from);
      numbers[at + VELOCITY] = packing.velocityIn(from);
      numbers[at + CARRIED] = carried;
      if (hasWritten) numbers[at + WRITTEN_AT] = writtenAt;
    }
  }

  get action(): TweenAction {
    if (this.remade) return this.remade;
    const { form, length } = this.run;
    const goals = form.keys.map((_, index) => this.numbers[index * NUMBERS + GOAL]!);
    return (this.remade = this.packing.remake(form, length, goals));
  }

  /** What its channels would save. */
  stateAt(phase: Phase): ChannelSetState {
    const { action, numbers, packing } = this;
    const channels = action.values.map((given, index): ChannelState => {
      const at = index * NUMBERS;
      const writtenAt = numbers[at + WRITTEN_AT]!;
      // A plain tween forgets at its end what it wrote.
      const hasWritten = !Number.isNaN(writtenAt) && !(action.isPlain && phase === 'ended');
      return {
        from: packing.endOf(numbers[at + START]!, numbers[at + VELOCITY]!),
        goal: goalOf(given),
        found: numbers[at + START],
        blend: blendIn(given),
        carried: numbers[at + CARRIED]!,
        missed: 0,
        lent: undefined,
        standing: 'lost',
        depth: 0,
        tookOver: false,
        writtenAt: hasWritten ? writtenAt : undefined,
      };
    });
    return { channels, opened: false, claimed: phase === 'running' };
  }
}
