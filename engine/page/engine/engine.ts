/** The Engine, made of the compiled program and the parts of the page that it drives. */
import { Clipboard } from "./clipboard";
import { MemoryFiles } from "./files";
import { allowForRefusedGamepads } from "./gamepads";
import { SHIFT } from "./key_names";
import { listenToKeys, pressKey } from "./keyboard";
import { tellEach } from "./listeners";
import { Loop } from "./loop";
import type { Output } from "./output";
import { listenToPointer } from "./pointer";
import { readersOf } from "./reading";
import { Screen } from "./screen";
import { resumeSoundOnGestures, stopSound } from "./sound";
import { HOME, VISIT } from "./types";
import type { CommandResult, Engine, EngineEvents, EngineOptions, Status } from "./types";
import { type Call, type Calls, callWasm, type Host, type Wasm } from "./wasm";

/** Thrown through the program once it is ready for frames. */
const LOOP_TAKEN = Symbol("the page has the loop");
const BEFORE_START: Status = {
  mode: "title", listening: false, inMenu: false, paused: false, wantsText: false, mods: [], actions: [],
  problems: [], reloads: 0,
};

type Listeners = { [Name in keyof EngineEvents]: ((value: EngineEvents[Name]) => void)[] };

export class WasmEngine implements Engine {
  readonly files: MemoryFiles;
  private readonly listeners: Listeners = { status: [], reveal: [], crashed: [] };
  private readonly screen: Screen;
  private readonly clipboard = new Clipboard();
  private readonly loop = new Loop((seconds) => this.frame(seconds));
  private showing = false;
  private crash: string | undefined;
  private now = BEFORE_START;
  private nowAsJson = "";

  constructor(
    private readonly wasm: Wasm,
    private readonly output: Output,
    private readonly options: EngineOptions,
    installed: Iterable<[string, Uint8Array]>,
  ) {
    wasm.FS.rmdir(`${HOME}/web_user`);
    wasm.FS.mkdir(VISIT);
    this.files = new MemoryFiles(wasm.FS, readersOf(wasm, (name, path) => this.enter(name, [path])), installed);
    this.screen = new Screen(options.canvas, options.fullScreenElement, this.call);
  }

  host(): Host {
    return {
      screen: this.screen,
      clipboard: this.clipboard,
      takeLoop: () => {
        throw LOOP_TAKEN;
      },
      fileChanges: () => this.files.changes,
      reveal: (path) => queueMicrotask(() => tellEach(this.listeners.reveal, path)),
    };
  }

  run(words: string[]): CommandResult {
    let status: number | undefined;
    const printed = this.output.collect(() => (status = this.enter("page_run", [words.join("\0"), words.length])));
    this.settle();
    return status === undefined ? { ...printed, status: 1, err: `${this.crash}\n` } : { ...printed, status };
  }

  async start(words: string[], { alone = false } = {}): Promise<void> {
    if (this.showing) throw new Error("The game has already been started.");
    const { canvas } = this.options;
    this.screen.measure();
    this.enter("page_start", [words.join("\0"), words.length, alone]);
    if (!this.showing) throw new Error(this.crash ?? this.output.lastComplaint);
    if (!canvas.hasAttribute("tabindex")) canvas.tabIndex = 0;
    listenToKeys(canvas, this.call, () => this.now, this.clipboard);
    listenToPointer(canvas, this.call, () => this.now);
    resumeSoundOnGestures(this.wasm);
    allowForRefusedGamepads();
    this.screen.tellIfFull();
    if (this.frame(0) === undefined) throw new Error(this.crash);
    this.loop.wake();
  }

  on<Name extends keyof EngineEvents>(name: Name, listener: (value: EngineEvents[Name]) => void): void {
    this.listeners[name].push(listener);
  }

  status(): Status {
    return this.now;
  }

  tick(): number {
    return (this.showing && this.enter("page_tick", [])) || 0;
  }

  open(path: string): void {
    this.call("page_open", path);
  }

  enableMod(path: string, on: boolean): void {
    this.call("page_enable_mod", path, on);
  }

  reload(): void {
    this.call("page_reload");
  }

  setAction(name: string, amount: number): void {
    this.call("page_set_action", name, amount);
  }

  setByTouch(on: boolean): void {
    this.call("page_set_by_touch", on);
  }

  pressKey(name: string, modifiers: { shift?: boolean } = {}): void {
    pressKey(this.call, name, modifiers.shift ? SHIFT : 0);
  }

  typeText(text: string): void {
    this.call("page_text", text);
  }

  notice(text: string): void {
    this.call("page_notice", text);
  }

  keepEverything(): void {
    this.call("page_keep_everything");
  }

  private readonly call: Call = (name, ...values) => {
    if (!this.showing) return undefined;
    const result = this.enter(name, values);
    this.loop.wake();
    this.settle();
    return result;
  };

  private frame(seconds: number): number | undefined {
    this.screen.followDensity();
    const wait = this.enter("host_frame", [seconds]);
    this.settle();
    return wait;
  }

  /** After anything has been thrown through the program, its memory cannot be trusted. */
  private enter(name: keyof Calls, values: (string | number | boolean)[]): number | undefined {
    if (this.crash) return undefined;
    try {
      return callWasm(this.wasm, name, values);
    } catch (thrown) {
      if (thrown === LOOP_TAKEN) this.showing = true;
      else this.giveUp(thrown);
      return undefined;
    }
  }

  private giveUp(thrown: unknown): void {
    console.error(thrown);
    const exited = thrown instanceof Object && "status" in thrown;
    const reason = (this.crash = exited ? this.output.lastComplaint.replace(/^rubble: /, "") : String(thrown));
    stopSound(this.wasm);
    queueMicrotask(() => tellEach(this.listeners.crashed, reason));
  }

  /** Passes on what the last call changed. */
  private settle(): void {
    const address = this.showing && this.enter("page_status", []);
    const json = address ? this.wasm.UTF8ToString(address) : this.nowAsJson;
    const changed = json !== this.nowAsJson;
    this.nowAsJson = json;
    if (changed) this.now = JSON.parse(json) as Status;
    this.files.tell();
    if (changed) tellEach(this.listeners.status, this.now);
  }
}
