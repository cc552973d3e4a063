import type { SheetFrame, SheetRect } from 'cueframe/sheets';
import type { Picture } from './files.js';
import { extentOf, packedSize } from './pages.js';
import type { Art, NamedSlice } from './reel.js';

const MARGIN = 16;
/** In CSS pixels. The names of narrower slices would run into each other. */
const LEAST_NAMED_WIDTH = 16;

/** Clears a canvas, and scales it so that the box fills it. Lines are then one CSS pixel wide. */
function fit(canvas: HTMLCanvasElement, { x, y, w, h }: SheetRect): CanvasRenderingContext2D {
  const context = canvas.getContext('2d')!;
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const margin = MARGIN * devicePixelRatio;
  const most = Math.min((canvas.width - margin) / (w || 1), (canvas.height - margin) / (h || 1));
  // Whole steps keep pixel art even.
  const scale = most >= 2 ? Math.floor(most) : most;
  context.imageSmoothingEnabled = scale < 1;
  context.translate(
    Math.round((canvas.width - w * scale) / 2 - x * scale),
    Math.round((canvas.height - h * scale) / 2 - y * scale),
  );
  context.scale(scale, scale);
  context.lineWidth = devicePixelRatio / scale;
  return context;
}

/** Images line up by their anchors, as in a game. This is where that puts a frame's corner. */
const cornerOf = ({ anchor, sourceW, sourceH }: SheetFrame): { x: number; y: number } => ({
  x: -(anchor?.x ?? 0) * sourceW,
  y: -(anchor?.y ?? 0) * sourceH,
});

/** The box that holds all these images and their slices. */
export function boundsOf(images: readonly Art[]): SheetRect {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const { frame, slices } of images) {
    if (!frame) continue;
    const corner = cornerOf(frame);
    for (const { x, y, w, h } of [{ x: 0, y: 0, w: frame.sourceW, h: frame.sourceH }, ...slices]) {
      left = Math.min(left, corner.x + x);
      top = Math.min(top, corner.y + y);
      right = Math.max(right, corner.x + x + w);
      bottom = Math.max(bottom, corner.y + y + h);
    }
  }
  return { x: left, y: top, w: right - left, h: bottom - top };
}

export function drawImage(
  canvas: HTMLCanvasElement,
  { frame, picture, slices }: Art,
  bounds: SheetRect,
  showsSlices: boolean,
): void {
  const context = fit(canvas, bounds);
  context.strokeStyle = context.fillStyle = '#9a9dbd';
  if (!frame) {
    context.textAlign = 'center';
    write(context, 'This frame is missing', bounds.x + bounds.w / 2, bounds.y + bounds.h / 2);
    return;
  }
  const corner = cornerOf(frame);
  context.translate(corner.x, corner.y);
  unpack(context, frame, picture);
  if (!showsSlices) return;
  if (frame.anchor) drawCross(context, -corner.x, -corner.y);
  for (const slice of slices) drawSlice(context, slice);
}

/** Undoes the packing: the trim, the quarter turn and any mirroring. */
function unpack(context: CanvasRenderingContext2D, frame: SheetFrame, picture?: Picture): void {
  const { width: w, height: h } = packedSize(frame);
  context.save();
  context.translate(frame.flipX ? frame.sourceW : 0, frame.flipY ? frame.sourceH : 0);
  context.scale(frame.flipX ? -1 : 1, frame.flipY ? -1 : 1);
  context.translate(frame.offsetX + frame.w / 2, frame.offsetY + frame.h / 2);
  if (frame.rotated) context.rotate(frame.counterclockwise ? Math.PI / 2 : -Math.PI / 2);
  if (picture) context.drawImage(picture, frame.x, frame.y, w, h, -w / 2, -h / 2, w, h);
  else context.strokeRect(-w / 2, -h / 2, w, h);
  context.restore();
}

function drawSlice(context: CanvasRenderingContext2D, slice: NamedSlice): void {
  const { name, color, x, y, w, h, pivot, center } = slice;
  context.strokeStyle = context.fillStyle = color;
  context.strokeRect(x, y, w, h);
  if (center) context.strokeRect(x + center.x, y + center.y, center.w, center.h);
  if (pivot) drawCross(context, x + pivot.x, y + pivot.y);
  if (w >= LEAST_NAMED_WIDTH * context.lineWidth) write(context, name, x, y);
}

function drawCross(context: CanvasRenderingContext2D, x: number, y: number): void {
  const arm = 5 * context.lineWidth;
  context.stroke(new Path2D(`M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`));
}

/** Text just below and right of a point, in one size however large the art is drawn. */
function write(context: CanvasRenderingContext2D, text: string, x: number, y: number): void {
  context.save();
  context.translate(x, y);
  context.scale(context.lineWidth, context.lineWidth);
  context.font = '11px system-ui, sans-serif';
  context.fillText(text, 3, 12);
  context.restore();
}

/** The page that an image lies on, with that image marked. */
export function drawPage(canvas: HTMLCanvasElement, { frame, page, picture }: Art): void {
  const extent = page ? extentOf(page) : { width: 0, height: 0 };
  // A picture that is too small shows as such, with the frames running off it.
  const w = Math.max(extent.width, picture?.width ?? 0);
  const h = Math.max(extent.height, picture?.height ?? 0);
  const context = fit(canvas, { x: 0, y: 0, w, h });
  const outline = (one: SheetFrame): void =>
    context.strokeRect(one.x, one.y, packedSize(one).width, packedSize(one).height);
  context.strokeStyle = '#4a4d73';
  if (picture) context.drawImage(picture, 0, 0);
  else page?.frames.forEach(outline);
  context.strokeStyle = '#ffd479';
  context.lineWidth *= 2;
  if (frame) outline(frame);
}
