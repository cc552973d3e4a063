export const PRELUDE = `
import { Stage, color, to } from 'cueframe';
import { styleOf } from 'cueframe/dom';
const style = styleOf(document.body, { units: { width: '%', '--glow': 'px', '--ink': 'color' } });
const stage = new Stage();
`;

export const ACCEPTED = [
  `stage.play(style, to({ x: 1, color: color('#fff'), '--glow': 2, '--ink': color('#000') }, 1))`,
];

export const REFUSED = [
  [`stage.play(style, to({ opactiy: 1 }, 1))`, /opactiy/],
  [`stage.play(styleOf(document.body), to({ '--glow': 1 }, 1))`, /--glow/],
  [`stage.play(style, to({ color: 1 }, 1))`, /'string' is not assignable to type 'number'/],
  [`styleOf(document.body, { units: { x: 'deg' } })`, /"deg"/],
];
