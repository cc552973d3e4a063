// What the warnings say where an export does not tell enough.

export const NAME_THE_FRAMES: string =
  'Export with {title}, {layer} and {tag} in the Item Filename (--filename-format), ' +
  'or one sprite to a sheet, with Split Layers, Split Tags and Ignore Empty off.';

/** Layers, tags and sprites that were exported apart are told from each other by their names. */
export const ON_REPEATED_NAMES: string =
  'If the export has several sprites, Split Layers or Split Tags, clips may mix their images: ' +
  'put {title}, {layer}, {tag} and {frame} in the Item Filename (--filename-format).';

export const UNSURE: string = `The frames are not one whole timeline, so tags may point at the wrong images. ${NAME_THE_FRAMES}`;
