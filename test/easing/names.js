const FAMILIES = 'quad cubic quart quint sine expo circ back elastic bounce'.split(' ');

export const EASING_NAMES = [
  'linear',
  ...FAMILIES.flatMap((family) => ['In', 'Out', 'InOut'].map((way) => family + way)),
];
