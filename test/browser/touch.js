// Real touches, which the browser may turn into scrolling as it would on a phone.

export const drawn = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

export async function centerOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts fingers on the screen at these points. */
export async function touch(page, ...points) {
  const session = await page.context().newCDPSession(page);
  const send = (type, at) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: at.map((point, id) => ({ ...point, id })),
    });
  await send('touchStart', points);
  return { moveTo: (...at) => send('touchMove', at), lift: () => send('touchEnd', []) };
}

export async function swipe(page, { x, y }, { right = 0, down = 0 }) {
  const STEPS = 6;
  const finger = await touch(page, { x, y });
  for (let step = 1; step <= STEPS; step++) {
    await finger.moveTo({ x: x + (right * step) / STEPS, y: y + (down * step) / STEPS });
    await drawn(page);
  }
  await finger.lift();
  await drawn(page);
}
