// Stores a snapshot with all that the showcase lacks: holds, timelines, followers, tracked data, an
// arena and rigs. Run it once for each version of the format: npx tsx test/saving/make-whole-game.js
import * as cue from 'cueframe';
import { blend, motion } from 'cueframe/rig';
import { boot, follow, rig } from './fixtures/whole-game.js';
import { storeFixture } from './store-fixture.js';

const { at, by, emit, from, label, parallel, race, sequence, to, until, wait } = cue;
const game = boot();
const { stage, targets, actors } = game;
const { first, second, hero } = targets;

const gaits = ['walk', 'run'].map((name, speed) => [speed, rig.clip(name)]);
const exhibits = {
  door: sequence(
    until('ready'),
    to({ y: 2 }, 0.05),
    until('go'),
    to({ x: 9 }, 0.3),
    emit('cue', 'open'),
  ),
  lamp: sequence(
    race(until('never'), wait(0.05)),
    race(until('go'), by({ x: 8 }, 1)),
    by({ y: 1 }, 0.2),
  ),
  title: cue.timeline(
    to({ x: 5 }, 0.3),
    at(0.1, label('open')),
    at('open', cue.stagger([first, second], to({ y: 4 }, 0.4), 0.1)),
    at('<0.2', parallel(to({ y: 1 }, 0), by({ y: 2 }, 0), from({ y: 6 }, 0.5))),
  ),
  camera: parallel(
    cue.follow(hero, ['x'], { halfLife: 0.2 }),
    cue.follow(first, ['y'], { duration: 0.6 }),
  ),
  dial: parallel(
    to({ speed: 3 }, 1),
    cue.scrub(sequence(by({ x: 7 }, 1), emit('cue', 'dial'), wait(1)), 'speed'),
  ),
  walker: parallel(to({ speed: 1 }, 1), blend('speed', gaits, { root: true, sync: 'foot.l' })),
  dancer: parallel(
    sequence(
      cue.speed(motion(rig.clip('a')), 10),
      motion(rig.clip('hop'), { fade: 0.3, root: true }),
    ),
    motion(rig.clip('b'), { layer: 'arms', fade: 0.4, fadeOut: 0.2, events: { cue: 0.5 } }),
  ),
};
for (const [id, action] of Object.entries(exhibits))
  stage.play(targets[id], action, { id, keep: id === 'title' });
actors.hero.play('jab');
actors.guard.play('guard');
while (stage.frame < 12) {
  if (stage.frame === 2) stage.emit('ready');
  if (stage.frame === 10) actors.hero.play('guard');
  stage.step();
}

const text = cue.snapshot(stage, targets);
const frames = [12, 13, 18, 25, 36, 44, 60, 120];
game.log.length = 0;
storeFixture(text, { frames, seen: follow(game, frames) }, '.whole-game');
