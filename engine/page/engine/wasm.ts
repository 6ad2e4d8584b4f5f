/** The compiled engine, as Emscripten presents it, and what it calls in return. */
import type { Clipboard } from "./clipboard";
import type { Screen } from "./screen";

export interface Stream {
  path: string;
  flags: number;
}

export interface FileSystem {
  stat(path: string): { mode: number; mtime: Date };
  isDir(mode: number): boolean;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  writeFile(path: string, data: Uint8Array): void;
  utime(path: string, read: number, written: number): void;
  mkdirTree(path: string): void;
  mkdir(path: string, mode?: number): unknown;
  rmdir(path: string): void;
  unlink(path: string): void;
  rename(from: string, to: string): void;
  close(stream: Stream): void;
}

/** As in cli/web/page.h, and os/web/host.c. */
export interface Calls {
  host_frame(seconds: number): number;
  page_run(words: string, count: number): number;
  page_start(words: string, count: number, alone: boolean): number;
  page_open(path: string): void;
  page_enable_mod(path: string, on: boolean): void;
  page_reload(): void;
  page_notice(text: string): void;
  page_keep_everything(): void;
  page_key(name: string, symbol: number, down: boolean, repeated: boolean, modifiers: number): number;
  page_text(text: string): void;
  page_move(x: number, y: number, modifiers: number): void;
  page_click(button: number, down: boolean, clicks: number, x: number, y: number): void;
  page_wheel(notches: number): void;
  page_set_action(name: string, amount: number): void;
  page_set_by_touch(on: boolean): void;
  page_resized(): void;
  page_hide(): void;
  page_note_full_screen(full: boolean): void;
  page_status(): number;
  page_tick(): number;
  page_read_text(path: string): number;
  page_read_image(path: string): number;
  page_read_sound(path: string): number;
}

/** Calls the game that is showing. It gives undefined when there is none, or it has crashed. */
export type Call = <Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>) => number | undefined;

export type Wasm = Record<`_${keyof Calls}`, (...values: number[]) => number> & {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  SDL2?: { audioContext?: AudioContext };
  UTF8ToString(address: number): string;
  _malloc(size: number): number;
  _free(address: number): void;
};

/** For os/web/. */
export interface Host {
  screen: Screen;
  clipboard: Clipboard;
  takeLoop(): never;
  fileChanges(): number;
  reveal(path: string): void;
}

export interface WasmOptions {
  host: Host;
  print(line: string): void;
  printErr(line: string): void;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  locateFile(name: string): string;
}

/** Strings are copied in for the length of the call, and are left there if it throws. */
export function callWasm(wasm: Wasm, name: keyof Calls, values: (string | number | boolean)[]): number {
  const copies: number[] = [];
  const numbers = values.map((value) => {
    if (typeof value !== "string") return Number(value);
    const bytes = new TextEncoder().encode(`${value}\0`);
    const address = wasm._malloc(bytes.length);
    if (!address) throw new Error("out of memory");
    wasm.HEAPU8.set(bytes, address);
    copies.push(address);
    return address;
  });
  const result = wasm[`_${name}`](...numbers);
  for (const address of copies) wasm._free(address);
  return result;
}
