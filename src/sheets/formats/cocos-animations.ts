// Cocos2d's animation plists, formats 1 and 2. They name frames that other plists hold.
import type { Draft, DraftClip, DraftImage, FrameLink } from '../draft.js';
import { repeated } from '../plays.js';
import type { Field } from '../syntax/field.js';

export function readCocosAnimations(root: Field): Draft {
  const properties = root.get('properties');
  const format = properties.get('format');
  if ((format.optional?.whole(1) ?? 1) > 2) format.reject('1 or 2');
  return {
    format: 'cocos',
    pages: [],
    frames: [],
    clips: Array.from(root.get('animations').entries(), readAnimation),
    related: properties.get('spritesheets').texts(),
  };
}

function readAnimation([name, animation]: [string, Field]): DraftClip {
  const unit = animation.get('delayPerUnit').optional ?? animation.get('delay').optional;
  const secondsPerUnit = unit?.number(0);
  const pass = Array.from(animation.get('frames').items(), (entry) =>
    entry.isDictionary
      ? readEntry(entry, secondsPerUnit ?? animation.get('delayPerUnit').number())
      : { frame: { name: entry.text() }, seconds: secondsPerUnit },
  );
  return {
    name,
    repeat: readLoops(animation.get('loops')),
    needs: pass.map(({ frame }) => frame),
    images: (plays) => repeated(name, pass, false, plays),
  };
}

/** -1 loops for ever, which here, as in Aseprite, is having no count. */
function readLoops(loops: Field): number | undefined {
  const count = loops.optional?.whole(-1) ?? 0;
  return count > 0 ? count : undefined;
}

function readEntry(entry: Field, secondsPerUnit: number): DraftImage & { frame: FrameLink } {
  const notification = entry.get('notification').optional;
  const event = notification?.hasEntries && {
    name: 'notification',
    data: notification.data(),
  };
  return {
    frame: { name: entry.get('spriteframe').text() },
    seconds: (entry.get('delayUnits').optional?.number(0) ?? 1) * secondsPerUnit,
    events: event ? Object.freeze([Object.freeze(event)]) : undefined,
  };
}
