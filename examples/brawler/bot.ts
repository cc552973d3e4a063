// A computer player. Its input follows from the state of the fight alone, so it needs no saving.
import type { Brawl } from './brawl.js';
import { Button } from './buttons.js';

/** It keeps to one plan for this many frames. */
const PLAN_FRAMES = 50;
const PLANS = [
  'combo',
  'wait',
  'shoot',
  'combo',
  'charge',
  'wait',
  'leap',
  'special',
  'dodge',
] as const;
const REACH = 24;

export function botInput({ stage, fighters }: Brawl, player: number, opponent: number): number {
  const body = fighters[player]!.target;
  const foe = fighters[opponent]!.target;
  const gap = Math.abs(foe.x - body.x);
  const direction = foe.x < body.x ? -1 : 1;
  const towards = direction < 0 ? Button.left : Button.right;
  const time = stage.frame + 17 * player;
  const plan = PLANS[(Math.floor(time / PLAN_FRAMES) + 4 * player) % PLANS.length];
  const tap = (button: number): number => (time % 8 === 0 ? button : 0);

  if (plan === 'wait' || foe.hp === 0) return 0;
  if (body.facing !== direction) return towards;
  if (plan === 'shoot' && gap > 2 * REACH) return tap(Button.shoot);
  if (plan === 'leap' && gap < 3 * REACH)
    return towards | tap(body.y < 0 ? Button.attack : Button.jump);
  if (gap > REACH) return towards;
  if (plan === 'charge') return time % PLAN_FRAMES < 40 ? Button.charge : 0;
  if (plan === 'dodge') return tap(Button.dodge);
  const hasHit = fighters[player]!.hasFlag('hit');
  return tap(plan === 'special' && hasHit ? Button.special : Button.attack);
}
