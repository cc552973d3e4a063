import {
  type Stage,
  by,
  call,
  custom,
  emit,
  flipbook,
  from,
  fromTo,
  sequence,
  set,
  to,
  wait,
} from 'cueframe';

/** to: from wherever it is, to a goal. */
export function slide(stage: Stage) {
  const gem = { x: 0 };
  stage.play(
    gem,
    to({ x: 210 }, 1, 'cubicInOut'),
  );
  return [gem];
}

/** from: the other way round, for an entrance. */
export function enter(stage: Stage) {
  const gem = { x: 0, alpha: 1 };
  stage.play(
    gem,
    from({ x: 210, alpha: 0 }, 1, 'quadOut'),
  );
  return [gem];
}

/** fromTo: between two given values. */
export function grow(stage: Stage) {
  const gem = { x: 105, scale: 1 };
  stage.play(
    gem,
    fromTo({ scale: 0 }, { scale: 2.5 }, 1),
  );
  return [gem];
}

/** by: adds to what is there, so two stack. */
export function drift(stage: Stage) {
  const gem = { x: 0 };
  stage.play(gem, by({ x: 270 }, 1.5));
  stage.play(
    gem,
    by({ x: -60 }, 1, 'backInOut'),
  );
  return [gem];
}

/** set: writes values at once. */
export function teleport(stage: Stage) {
  const gem = { x: 0, y: 0 };
  stage.play(
    gem,
    sequence(
      to({ x: 70 }, 0.4),
      set({ x: 140, y: -40 }),
      to({ x: 210 }, 0.4),
    ),
  );
  return [gem];
}

/** wait: lets time pass. */
export function rest(stage: Stage) {
  const gem = { x: 0 };
  stage.play(
    gem,
    sequence(
      to({ x: 105 }, 0.3),
      wait(0.6),
      to({ x: 210 }, 0.3),
    ),
  );
  return [gem];
}

/** call: runs a function on its tick. */
export function arrive(stage: Stage) {
  const gem = { x: 0, text: '' };
  stage.play(
    gem,
    sequence(
      to({ x: 180 }, 0.4),
      call(() => (gem.text = 'Here!')),
    ),
  );
  return [gem];
}

/** emit: sends an event to the stage’s listeners. */
export function strike(stage: Stage) {
  const gem = { x: 0, text: '' };
  stage.on('hit', ({ frame }) => {
    gem.text = `hit on ${frame}`;
  });
  stage.play(
    gem,
    sequence(to({ x: 160 }, 0.4), emit('hit')),
  );
  return [gem];
}

/** flipbook: shows images in turn. */
export function flip(stage: Stage) {
  const gem = { x: 105, image: 'gem' };
  const images = ['star', 'ring', 'box', 'gem'];
  stage.play(gem, flipbook(images, { fps: 3 }));
  return [gem];
}

/** custom: an action of your own. */
export function typeOut(stage: Stage) {
  const gem = { x: 105, text: '' };
  const line = 'You found a gem!';
  const typing = custom({
    duration: 1,
    update(_, progress) {
      const count = progress * line.length;
      gem.text = line.slice(0, count);
    },
  });
  stage.play(gem, typing);
  return [gem];
}
