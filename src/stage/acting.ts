/**
 * Which animation's runs are being worked on, and as of which instant. While it acts, an
 * animation's time is that of a mark rather than its clock's. Its callback may seek another.
 */
export class Acting {
  animation: object | undefined = undefined;
  /** In units of its own time. */
  time = 0;
  /** An animation whose `onUpdate` is running, though none of its runs is being worked on. */
  watched: object | undefined = undefined;
  /** A `seek` or `finish` has been put off since this was last cleared. */
  hasDeferred = false;
  private readonly interrupted: { animation: object; time: number }[] = [];

  begin(animation: object, time: number): void {
    if (this.animation) this.interrupted.push({ animation: this.animation, time: this.time });
    this.animation = animation;
    this.time = time;
  }

  end(): void {
    if (this.interrupted.length === 0) this.animation = undefined;
    else Object.assign(this, this.interrupted.pop());
  }

  /** Undefined unless it is acting, or was when the present one began. */
  timeOf(animation: object): number | undefined {
    if (this.animation === animation) return this.time;
    return this.interrupted.length === 0 ? undefined : this.interruptedTimeOf(animation);
  }

  private interruptedTimeOf(animation: object): number | undefined {
    return this.interrupted.find((outer) => outer.animation === animation)?.time;
  }
}
