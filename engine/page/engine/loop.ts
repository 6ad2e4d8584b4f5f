/** Calls the engine's frames: at each refresh of the display while it draws, and from a timer while it is idle. */
export class Loop {
  private last = 0;
  private timer = 0;
  private requested = false;

  /** `frame` returns the seconds until it is next due, or undefined to stop. */
  constructor(private readonly frame: (seconds: number) => number | undefined) {}

  /** Has a frame run at the next refresh. None comes while the tab is hidden. */
  wake(): void {
    clearTimeout(this.timer);
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame((now) => {
      this.requested = false;
      this.turn(now);
    });
  }

  private turn(now: number): void {
    const seconds = this.last ? Math.max(0, now - this.last) / 1000 : 0;
    this.last = Math.max(now, this.last);
    const wait = this.frame(seconds);
    if (wait === undefined || this.requested) return;
    if (wait <= 0 || document.hidden) this.wake();
    else this.timer = setTimeout(() => this.turn(performance.now()), Math.ceil(wait * 1000));
  }
}
