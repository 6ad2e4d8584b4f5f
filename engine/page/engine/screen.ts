/** The canvas. It holds as many pixels as the engine painted, and the browser stretches them to its size. */
import type { Call } from "./wasm";

export class Screen {
  private readonly context: CanvasRenderingContext2D;
  private box: DOMRect;
  private size: [number, number] = [1280, 720];
  private density = devicePixelRatio;
  private pointerShown = true;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly fullScreenElement: HTMLElement,
    private readonly call: Call,
  ) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("This browser cannot draw on a canvas.");
    this.context = context;
    this.box = canvas.getBoundingClientRect();
    new ResizeObserver(() => this.measure()).observe(canvas);
    canvas.addEventListener("contextrestored", () => this.measure());
    document.addEventListener("fullscreenchange", () => this.tellIfFull());
    document.addEventListener("visibilitychange", () => call(document.hidden ? "page_hide" : "page_resized"));
  }

  /** A canvas that is put away keeps its last size, so that the game keeps its shape. */
  measure(): void {
    this.box = this.canvas.getBoundingClientRect();
    this.density = devicePixelRatio;
    if (!this.isPutAway()) this.size = [Math.round(this.box.width), Math.round(this.box.height)];
    this.call("page_resized");
  }

  /** Nothing announces a move to a display of another density. */
  followDensity(): void {
    if (this.density !== devicePixelRatio) this.measure();
  }

  side(upright: boolean): number {
    return this.size[upright ? 1 : 0];
  }

  pixels(upright: boolean): number {
    const exact = upright ? this.box.height : this.box.width;
    return Math.max(1, Math.round((this.isPutAway() ? this.side(upright) : exact) * this.density));
  }

  hidden(): boolean {
    return document.hidden || this.isPutAway();
  }

  show(pixels: ImageDataArray, width: number, height: number): void {
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.context.putImageData(new ImageData(pixels, width, height), 0, 0);
  }

  showPointer(shown: boolean): void {
    if (shown !== this.pointerShown) this.canvas.style.cursor = shown ? "" : "none";
    this.pointerShown = shown;
  }

  async setFull(full: boolean): Promise<void> {
    await undefined; // The engine is in the middle of a call.
    try {
      if (full) await this.fullScreenElement.requestFullscreen();
      else if (document.fullscreenElement) await document.exitFullscreen();
    } catch {
      this.call("page_notice", "The browser did not allow full screen");
    }
    this.tellIfFull();
  }

  tellIfFull(): void {
    this.call("page_note_full_screen", Boolean(document.fullscreenElement));
  }

  private isPutAway(): boolean {
    return this.box.width < 1 || this.box.height < 1;
  }
}
