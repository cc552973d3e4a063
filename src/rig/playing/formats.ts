import type { ActionFormat } from '../../actions/format.js';
import { blendFormat } from './blend.js';
import { motionFormat } from './motion.js';

/** By the name of the action's maker. `action-kind.ts` fails to compile if one is missing. */
export const RIG_FORMATS: Readonly<Record<'blend' | 'motion', ActionFormat>> = {
  blend: blendFormat,
  motion: motionFormat,
};
