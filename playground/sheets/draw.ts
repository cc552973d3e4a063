import type { SheetFrame } from 'cueframe/sheets';
import { type Library, type Picture, pictureOf } from './library.js';

/** Clears a canvas, and scales it so that a box of this size fills it. */
function fit(context: CanvasRenderingContext2D, width: number, height: number): void {
  const { canvas } = context;
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const most = Math.min((canvas.width - 8) / (width || 1), (canvas.height - 8) / (height || 1));
  // Whole steps keep pixel art even.
  const scale = most >= 2 ? Math.floor(most) : most;
  context.imageSmoothingEnabled = scale < 1;
  context.translate(
    Math.round((canvas.width - width * scale) / 2),
    Math.round((canvas.height - height * scale) / 2),
  );
  context.scale(scale, scale);
  context.lineWidth = devicePixelRatio / scale;
}

const packedSize = ({ w, h, rotated }: SheetFrame): [number, number] => (rotated ? [h, w] : [w, h]);

/** Undoes the packing: the trim, the quarter turn and any mirroring. */
function unpack(context: CanvasRenderingContext2D, frame: SheetFrame, picture: Picture): void {
  const [w, h] = packedSize(frame);
  context.save();
  context.translate(frame.flipX ? frame.sourceW : 0, frame.flipY ? frame.sourceH : 0);
  context.scale(frame.flipX ? -1 : 1, frame.flipY ? -1 : 1);
  context.translate(frame.offsetX + frame.w / 2, frame.offsetY + frame.h / 2);
  if (frame.rotated) context.rotate(frame.counterclockwise ? Math.PI / 2 : -Math.PI / 2);
  context.drawImage(picture, frame.x, frame.y, w, h, -w / 2, -h / 2, w, h);
  context.restore();
}

/** One image, with its slices. `box` is the size that holds every image of its clip. */
export function drawImage(
  canvas: HTMLCanvasElement,
  library: Library,
  frame: SheetFrame | undefined,
  box: { w: number; h: number },
): void {
  const context = canvas.getContext('2d')!;
  fit(context, box.w, box.h);
  if (!frame) return;
  const picture = pictureOf(library, frame.page);
  context.strokeStyle = '#9a9dbd';
  if (picture) unpack(context, frame, picture);
  else context.strokeRect(frame.offsetX, frame.offsetY, frame.w, frame.h);
  context.strokeStyle = '#7df5c866';
  for (const name of library.sheet.sliceNames) {
    const slice = library.sheet.slice(name, frame.name);
    if (slice) context.strokeRect(slice.x, slice.y, slice.w, slice.h);
  }
}

/** The page that an image lies on, with that image marked. */
export function drawPage(
  canvas: HTMLCanvasElement,
  library: Library,
  frame: SheetFrame | undefined,
): void {
  const context = canvas.getContext('2d')!;
  const picture = pictureOf(library, frame?.page);
  const frames = library.sheet.frames.filter(({ page }) => page === frame?.page);
  const extent = (edge: (one: SheetFrame) => number): number =>
    frames.reduce((most, one) => Math.max(most, edge(one)), 0);
  fit(
    context,
    picture?.width ?? extent((one) => one.x + packedSize(one)[0]),
    picture?.height ?? extent((one) => one.y + packedSize(one)[1]),
  );
  context.strokeStyle = '#4a4d73';
  if (picture) context.drawImage(picture, 0, 0);
  else for (const one of frames) context.strokeRect(one.x, one.y, ...packedSize(one));
  context.strokeStyle = '#ffd479';
  context.lineWidth *= 2;
  if (frame) context.strokeRect(frame.x, frame.y, ...packedSize(frame));
}
