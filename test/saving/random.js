/** Random choices that depend only on the keys, so that a replay makes them again. */
export function dice(...keys) {
  let state = 0;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d);
    return ((mixed ^ (mixed >>> 13)) >>> 0) / 0x100000000;
  };
  for (const letter of keys.join()) state = (next() * 0x100000000) ^ letter.charCodeAt(0);
  const whole = (least, most) => least + Math.floor(next() * (most - least + 1));
  return {
    whole,
    chance: (odds) => next() < odds,
    real: (least, most) => least + next() * (most - least),
    pick: (list) => list[whole(0, list.length - 1)],
    list: (least, most, make) => Array.from({ length: whole(least, most) }, (_, n) => make(n)),
  };
}
