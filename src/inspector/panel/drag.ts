/** A finger that has moved less than this has not yet shown which way it is going. */
const SLOP_PIXELS = 10;

export interface DragHandlers {
  canStart(press: PointerEvent): boolean;
  moveTo(clientX: number): void;
}

/**
 * Reports taps and sideways drags. A mouse counts as soon as it is pressed. A finger or a pen counts
 * only once it has lifted or gone sideways, since it may be there to scroll or zoom the page.
 */
export function watchDrags(surface: HTMLElement, { canStart, moveTo }: DragHandlers): void {
  let press: PointerEvent | undefined;
  let isDragging = false;

  surface.onpointerdown = (event) => {
    press = event.isPrimary && !event.button && canStart(event) ? event : undefined;
    if (!press) return;
    // What is under the pointer is replaced whenever it is drawn.
    surface.setPointerCapture(event.pointerId);
    isDragging = event.pointerType === 'mouse';
    if (isDragging) moveTo(event.clientX);
  };
  surface.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (pointerId !== press?.pointerId) return;
    const sideways = Math.abs(clientX - press.clientX);
    const upOrDown = Math.abs(clientY - press.clientY);
    isDragging ||= sideways > Math.max(upOrDown, SLOP_PIXELS);
    if (isDragging) moveTo(clientX);
    else if (upOrDown > SLOP_PIXELS) press = undefined;
  };
  surface.onpointerup = ({ pointerId, clientX }) => {
    if (pointerId === press?.pointerId && !isDragging) moveTo(clientX);
    press = undefined;
  };
  surface.onpointercancel = () => (press = undefined);
}
