/**
 * Which animation's runs are being worked on, and as of which instant. While it acts, an
 * animation's time is that of a mark rather than its clock's. Its callback may seek another.
 */
export class Acting {
  animation: object | undefined = undefined;
  /** In units of its own time. */
  time = 0;
  /** The outermost, if it acts only by calling its `onUpdate`. Its time is then its clock's. */
  watched: object | undefined = undefined;
  /** Something has been put off until an animation has acted, since `watch` was last called. */
  hasDeferred = false;
  private readonly interrupted: { animation: object; time: number }[] = [];

  begin(animation: object, time: number): void {
    if (this.animation !== undefined) this.interrupt(this.animation);
    this.animation = animation;
    this.time = time;
  }

  private interrupt(animation: object): void {
    this.interrupted.push({ animation, time: this.time });
  }

  /** `begin`, while none is acting, for one whose time need not be worked out. */
  watch(animation: object): void {
    this.animation = this.watched = animation;
    this.hasDeferred = false;
  }

  endWatch(): void {
    this.animation = this.watched = undefined;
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
