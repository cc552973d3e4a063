// Phaser's animation JSON, as `anims.toJSON()` and Phaser Editor write it. It names the frames of
// atlases, each by its texture's key.
import type { Draft, DraftClip, DraftImage, FrameLink } from '../draft.js';
import { listNames } from '../names.js';
import { cycleOf, repeated } from '../plays.js';
import type { Field } from '../syntax/field.js';

const PHASER_FPS = 24;

type Image = DraftImage & { frame: FrameLink };

export function isPhaserAnimations(root: Field): boolean {
  if (root.get('textures').optional) return false;
  if (!root.get('frames').optional) return root.get('anims').optional !== undefined;
  // A file may also be one animation.
  return root.get('type').value === 'frame' && root.get('key').optional !== undefined;
}

export function readPhaserAnimations(root: Field): Draft {
  const animations = root.get('frames').optional ? [root] : root.list('anims', withKey);
  const timeScale = root.get('globalTimeScale').optional?.positive() ?? 1;
  const keyOf = (animation: Field): string => animation.get('key').text();
  const isWhole = (animation: Field): boolean => typeof animation.get('frames').value === 'string';
  const delayed = animations.filter((animation) =>
    ['delay', 'repeatDelay'].some((key) => animation.get(key).optional?.number()),
  );
  return {
    format: 'phaser',
    pages: [],
    frames: [],
    clips: animations
      .filter((animation) => !isWhole(animation))
      .map((animation) => readClip(animation, listedImages(animation), timeScale)),
    textureClips: animations.filter(isWhole).map((animation) => ({
      name: keyOf(animation),
      texture: animation.get('frames').text(),
      of: (names) => readClip(animation, wholeTexture(animation, names), timeScale),
    })),
    warnings: delayed.length
      ? [`The delay and repeatDelay of ${listNames(delayed.map(keyOf))} are left out. Use wait().`]
      : [],
  };
}

/** Checked as the list is read, so that a long one of something else is refused at once. */
function withKey(animation: Field): Field {
  animation.get('key').text();
  return animation;
}

function listedImages(animation: Field): Image[] {
  return animation.list('frames', (entry) => {
    const key = entry.get('key').optional ?? animation.get('defaultTextureKey').optional;
    const texture = (key ?? entry.get('key')).text();
    const name = entry.get('frame').optional?.text() ?? '__BASE';
    const milliseconds = entry.get('duration').optional?.number(0);
    return {
      // A texture that is one whole image has no other name than its key.
      frame: { name: name === '__BASE' ? texture : name, texture },
      seconds: milliseconds ? milliseconds / 1000 : undefined,
    };
  });
}

/** Phaser sorts by all the digits of a name, read as one number. */
function wholeTexture(animation: Field, names: string[]): Image[] {
  const texture = animation.get('frames').text();
  const numbered = names.map((name) => ({ name, number: Number(name.replace(/\D/g, '')) }));
  if (animation.get('sortFrames').optional?.flag() ?? true) {
    numbered.sort((a, b) => a.number - b.number);
  }
  return numbered.map(({ name }) => ({ frame: { name, texture } }));
}

function readClip(animation: Field, images: Image[], timeScale: number): DraftClip {
  const name = animation.get('key').text();
  const frameRate = animation.get('frameRate').optional?.positive();
  const milliseconds = frameRate ? 0 : animation.get('duration').optional?.number(0);
  const usual = milliseconds ? milliseconds / 1000 / images.length : 1 / (frameRate ?? PHASER_FPS);
  const pass = images.map(({ frame, seconds = usual }) => ({
    frame,
    seconds: seconds / timeScale,
  }));
  const isYoyo = animation.get('yoyo').flag();
  // Phaser counts the plays after the first, and a yoyo's way there and back as one.
  const again = animation.get('repeat').optional?.whole(-1) ?? 0;
  return {
    name,
    repeat: again < 0 ? undefined : (again + 1) * (isYoyo ? 2 : 1),
    needs: pass.map(({ frame }) => frame),
    images: (plays) => repeated(name, cycleOf(pass, isYoyo), isYoyo, plays),
  };
}
