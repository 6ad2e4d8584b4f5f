/** Calls the engine's frames: at each refresh of the display while it draws, and on a slower timer while it is idle. */
export class Loop {
  private last = 0;
  private timer = 0;
  private requested = false;

  /** `frame` returns the seconds until it is next due, or undefined to stop. */
  constructor(private readonly frame: (seconds: number) => number | undefined) {}

  /** Has a frame run at the next refresh. None comes while the tab is hidden. */
  wake(): void {
    clearTimeout(this.timer);
    if (!this.requested) requestAnimationFrame((now) => this.turn(now));
    this.requested = true;
  }

  private turn(now: number): void {
    const seconds = this.last ? (now - this.last) / 1000 : 0;
    this.last = now;
    const wait = this.frame(seconds);
    this.requested = false;
    if (wait === undefined) return;
    if (wait > 0) this.timer = setTimeout(() => this.wake(), wait * 1000);
    else this.wake();
  }
}
