// Stands in for a game's model, in the examples of doc comments.
import { rigFromThree } from 'cueframe/rig';
import { AnimationClip, Bone, Group, VectorKeyframeTrack } from 'three';

const [hips, spine, head, hand, foot] = ['hips', 'spine', 'head', 'hand.r', 'foot.l'].map((name) =>
  Object.assign(new Bone(), { name }),
);
hips.add(spine.add(head, hand), foot);

const ahead = new VectorKeyframeTrack('hips.position', [0, 1], [0, 1, 0, 0, 1, 2]);
const clips = ['Idle', 'Walk', 'Run', 'Strafe', 'Chop'].map(
  (name) => new AnimationClip(name, 1, [ahead]),
);

export const rig = rigFromThree(new Group().add(hips), clips);
