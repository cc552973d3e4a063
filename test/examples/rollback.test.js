import { expect, test } from 'vitest';
import { Game } from '../../examples/rollback/game.ts';
import { playMatch } from '../../examples/rollback/match.ts';

test.each([1, 2])(
  'two players who predict and roll back for 10,000 frames end as if with no delay (seed %i)',
  (seed) => {
    const { peers, inputs } = playMatch(10_000, seed);
    const sounds = [];
    const local = new Game((...sound) => sounds.push(sound.join(':')));
    for (const pressed of inputs) local.playFrame(pressed);
    for (const { damage } of local.fighters) expect(damage).toBeGreaterThan(20);

    for (const peer of peers) {
      expect(peer.rollbacks).toBeGreaterThan(500);
      expect(peer.game.stage.frame).toBe(10_000);
      expect(peer.game.fingerprint()).toBe(local.fingerprint());
      // No sound is played twice, and none is missed. One from a wrong guess may be extra.
      const heard = new Set(peer.sounds);
      expect(heard.size).toBe(peer.sounds.length);
      expect(sounds.filter((sound) => !heard.has(sound))).toEqual([]);
    }
  },
);
