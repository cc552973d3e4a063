// A clip for each tag and, with Split Layers, for each of its layers.
import type { DraftClip, DraftFrame, DraftImage } from '../../draft.js';
import { listNames, quote } from '../../names.js';
import { cycleOf, repeated } from '../../plays.js';
import { type Cue, type Cues, eventsOf } from './cels.js';
import type { Layout, Sprite, Timeline } from './sprites.js';
import { type Tag, lengthOf } from './tags.js';

const EXPORT_ALL = 'Export all the frames rather than one tag, with Ignore Empty off.';

/** They number the tags times the layers, which a small file can make very large. */
const MOST_LAYER_CLIPS = 100_000;

export function clipsOfTags(
  tags: Tag[],
  { spriteOf }: Layout,
  cues: Cues,
  mergeHeld: boolean,
  warnings: string[],
): DraftClip[] {
  const layerClipCount = tags.reduce((sum, tag) => sum + layerCountOf(spriteOf.get(tag)), 0);
  const hasLayerClips = layerClipCount <= MOST_LAYER_CLIPS;
  if (!hasLayerClips) {
    warnings.push(
      `The layers would have ${layerClipCount} clips between them, so only the first layer has ` +
        'any. Export fewer layers to a sheet, or turn Split Layers off.',
    );
  }
  const clips: DraftClip[] = [];
  const absent: Tag[] = [];
  const short: [Tag, Timeline][] = [];
  for (const tag of tags) {
    const sprite = spriteOf.get(tag);
    const considered = sprite?.timelines.slice(0, hasLayerClips ? undefined : 1) ?? [];
    const timelines = considered.filter((timeline) => timeline.countIn(tag));
    if (!sprite || !timelines.length) {
      absent.push(tag);
      continue;
    }
    const everyLayer = cues.ofSprite.get(sprite)!;
    const allCues = (frame: DraftFrame): Cue[] => everyLayer.get(frame.position!) ?? [];
    const ownCues = (frame: DraftFrame): Cue[] => cues.ofFrame.get(frame) ?? [];
    clips.push(clipOf(tag.name, tag, timelines[0]!, allCues, mergeHeld));
    for (const timeline of considered.length > 1 ? timelines : []) {
      clips.push(clipOf(`${timeline.layer}/${tag.name}`, tag, timeline, ownCues, mergeHeld));
    }
    const lacking = timelines.find((timeline) => timeline.countIn(tag) < lengthOf(tag));
    if (lacking) short.push([tag, lacking]);
  }
  if (absent.length) {
    const names = listNames(absent.map(({ name }) => name));
    warnings.push(
      `The file has no frames of the tags ${names}, so they are left out. ${EXPORT_ALL}`,
    );
  }
  if (short.length) {
    const afterGap = short[0]![1].afterGapIn(short[0]![0]);
    const where = afterGap ? `before ${quote(afterGap.frame.name)}` : "past a tag's last image";
    const names = listNames(short.map(([{ name }]) => name));
    warnings.push(`Frames are missing ${where}, so these clips are short: ${names}. ${EXPORT_ALL}`);
  }
  return clips;
}

/** How many layers of a sprite were exported apart. */
function layerCountOf(sprite: Sprite | undefined): number {
  return sprite && sprite.timelines.length > 1 ? sprite.timelines.length : 0;
}

function clipOf(
  name: string,
  tag: Tag,
  timeline: Timeline,
  cuesOn: (frame: DraftFrame) => Cue[],
  mergeHeld: boolean,
): DraftClip {
  const isPingPong = tag.direction.startsWith('pingpong');
  return {
    name,
    repeat: tag.repeat,
    images(plays) {
      const frames = timeline.framesIn(tag);
      if (tag.direction.endsWith('reverse')) frames.reverse();
      const cycle = cycleOf(frames, isPingPong);
      const events = eventsOf(cycle.map(cuesOn), mergeHeld);
      if (tag.event) events[0] = [tag.event, ...events[0]!];
      const images = cycle.map((frame, index): DraftImage => ({ frame, events: events[index] }));
      return repeated(name, images, isPingPong, plays);
    },
  };
}
