// Each contender is given a crowd of models, and returns the work of one frame up to the scene's update.
import { Stage } from 'cueframe';
import { Pose, blend, rigFromThree } from 'cueframe/rig';
import { showPose } from 'cueframe/three';
import { AnimationClip, AnimationMixer, PropertyBinding } from 'three';

/** Each character has a mix and a phase of its own. */
const shareOf = (index) => 0.1 + (0.8 * ((index * 37) % 101)) / 101;
const headStartOf = (index) => 0.003 + ((index * 53) % 97) / 60;

function withMixer({ models, clips }) {
  const mixers = models.map((model, index) => {
    const mixer = new AnimationMixer(model);
    const weights = [1 - shareOf(index), shareOf(index)];
    const cycle = weights[0] * clips[0].duration + weights[1] * clips[1].duration;
    clips.forEach((clip, at) =>
      mixer.clipAction(clip).setDuration(cycle).setEffectiveWeight(weights[at]).play(),
    );
    return mixer.update(headStartOf(index));
  });
  return () => {
    for (let index = 0; index < mixers.length; index++) mixers[index].update(1 / 60);
  };
}

/** Drops each track that only holds the rest pose, and leaves one key in the other constant ones. */
function pruned({ name, duration, tracks }, source) {
  const kept = tracks.flatMap((track) => {
    const size = track.getValueSize();
    if (track.values.some((value, at) => value !== track.values[at % size])) return [track];
    const rest = [];
    new PropertyBinding(source, track.name).getValue(rest, 0);
    const isRest = rest.every((value, at) => Math.abs(value - track.values[at]) < 1e-6);
    return isRest ? [] : [new track.constructor(track.name, [0], track.values.slice(0, size))];
  });
  return new AnimationClip(name, duration, kept);
}

function withPoses({ source, models, clips, allClips }, direct) {
  const rig = rigFromThree(source, allClips);
  const stage = new Stage();
  const action = blend(
    'share',
    clips.map(({ name }, at) => [at, rig.clip(name)]),
  );
  const shows = models.map((model, index) => {
    const body = { share: shareOf(index) };
    const pose = new Pose(stage, body, rig);
    stage.play(body, action).seek(headStartOf(index));
    return showPose(pose, model, { direct });
  });
  return () => {
    stage.step();
    for (let index = 0; index < shows.length; index++) shows[index](1);
  };
}

export const CONTENDERS = {
  mixer: withMixer,
  'mixer, pruned': (crowd) =>
    withMixer({ ...crowd, clips: crowd.clips.map((clip) => pruned(clip, crowd.source)) }),
  showPose: (crowd) => withPoses(crowd, false),
  direct: (crowd) => withPoses(crowd, true),
  'direct + scene': (crowd) => withPoses(crowd, true),
};

/** Its bone matrices are finished with no update of the scene. Only meshes and attachments need that. */
export const NEEDS_NO_SCENE = 'direct';
