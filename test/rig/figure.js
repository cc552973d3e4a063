// A small figure whose clips move in straight lines, so that any pose can be worked out by hand.

const QUARTER_TURN = [0, Math.SQRT1_2, 0, Math.SQRT1_2];

const slide = (node, times, values) => ({ node, path: 'translation', times, values });

/** Slides both the hand and the foot along x. */
const ramp = (name, from, to, duration = 1) => ({
  name,
  tracks: ['hand.r', 'foot.l'].map((node) =>
    duration > 0
      ? slide(
          node,
          [0, duration],
          [
            [from, 0, 0],
            [to, 0, 0],
          ],
        )
      : slide(node, [0], [[from, 0, 0]]),
  ),
});

/** The root goes `stride` ahead, and the foot is foremost at the share `peak` of the cycle. */
function gait(name, duration, stride, peak) {
  const shares = Array.from({ length: 21 }, (_, key) => key / 20);
  const reach = (share) => Math.abs(((share - peak + 1) % 1) - 0.5);
  return {
    name,
    tracks: [
      slide(
        'root',
        [0, duration],
        [
          [0, 0, 0],
          [0, 0, stride],
        ],
      ),
      slide(
        'foot.l',
        shares.map((share) => share * duration),
        shares.map((share) => [0, 0, reach(share)]),
      ),
    ],
  };
}

export const FIGURE = {
  nodes: [
    { name: 'root', joint: true },
    { name: 'spine', parent: 0, joint: true, translation: [0, 1, 0] },
    { name: 'hand.r', parent: 1, joint: true },
    { name: 'foot.l', parent: 0, joint: true },
    { name: 'face', parent: 1, morphs: 2 },
  ],
  clips: [
    ramp('a', 10, 70),
    ramp('b', 100, 160),
    ramp('c', 1000, 1030, 0.5),
    ramp('still', 500, 500, 0),
    gait('walk', 1, 2, 0.25),
    gait('run', 0.5, 3, 0.75),
    {
      name: 'hop',
      tracks: [
        slide(
          'root',
          [0, 0.5, 1],
          [
            [1, 0, 1],
            [2, 1, 1],
            [4, 0, 7],
          ],
        ),
      ],
    },
    {
      name: 'twist',
      tracks: [
        { node: 'spine', path: 'rotation', times: [0, 1], values: [[0, 0, 0, 1], QUARTER_TURN] },
      ],
    },
    {
      name: 'smile',
      tracks: [
        {
          node: 'face',
          path: 'weights',
          times: [0, 1],
          values: [
            [0, 1],
            [1, 0],
          ],
        },
      ],
    },
  ],
};

export const LAYERS = { arms: { mask: 'spine' }, whole: {}, flinch: { additive: true } };
