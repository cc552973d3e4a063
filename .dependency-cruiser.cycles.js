// No cycles at run time. This is a pass of its own, with imports of types left out: only one loop
// through each import is examined, so a harmless loop of types would hide a real one.
import layers from './.dependency-cruiser.js';

export default {
  forbidden: [{ name: 'no-runtime-cycle', severity: 'error', from: {}, to: { circular: true } }],
  options: { ...layers.options, tsPreCompilationDeps: false },
};
