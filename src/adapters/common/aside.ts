/**
 * Runs work from inside an engine's own code. What it throws becomes an uncaught error afterwards:
 * thrown there and then, it would stop the engine's loop for good, or leave a sprite half destroyed.
 */
export function aside(work: () => void): void {
  try {
    work();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
