// A display that refreshes only when told. The engines run their own loops on it, unchanged.

let now = 1000;
let nextId = 1;
const requests = new Map();

performance.now = () => now;
window.requestAnimationFrame = (callback) => (requests.set(nextId, callback), nextId++);
window.cancelAnimationFrame = (id) => requests.delete(id);

export const display = {
  /** How many callbacks wait for the next frame. */
  get waiting() {
    return requests.size;
  },

  /** Shows `count` frames, each `milliseconds` after the last. */
  run(count = 1, milliseconds = 1000 / 60) {
    for (let frame = 0; frame < count; frame++) {
      now += milliseconds;
      for (const [id, callback] of [...requests]) if (requests.delete(id)) callback(now);
    }
  },

  /** Shows frames, with time for loading between them, until `isDone`. */
  async runUntil(isDone) {
    for (this.run(); !isDone(); this.run()) await new Promise((resolve) => setTimeout(resolve));
  },
};
