/** All that the page knows of the engine. */

/** Rubble's own files, as installed: `scripts/`, `mods/`, `assets/`, and `docs/modding.md`. Read only. */
export const DATA = "/data";
/** The user's folder, laid out as on the desktop. The page keeps it in IndexedDB. */
export const HOME = "/home";
/** Mods that came with a link or an exported page, and files on their way in or out. Nothing here is kept. */
export const VISIT = "/visit";

export interface Sound {
  /** Left and right in turn. */
  frames: Int16Array;
  rate: number;
}

/** Each throws the reason why a file is not of its sort. */
export interface Readers {
  text(path: string): string;
  image(path: string): ImageData;
  sound(path: string): Sound;
}

/** The engine's files, in memory. Paths are absolute. */
export interface Files {
  /** As the game would. */
  readonly readAs: Readers;
  kind(path: string): "file" | "folder" | undefined;
  /** The names in a folder, sorted. Empty if there is none. */
  list(folder: string): string[];
  read(path: string): Uint8Array | undefined;
  /** With its folders. A running game notices, as it does a save on the desktop. */
  write(path: string, data: Uint8Array, written?: number): void;
  /** When, as by Date.now(). Saves are listed by this, so give it back to `write` when one is brought from storage. */
  written(path: string): number | undefined;
  /** With all below it. */
  remove(path: string): void;
  /** Told of each file that is written or removed, by the engine or by the calls above. A move is one of each. */
  watch(listener: (path: string) => void): void;
}

export interface Action {
  name: string;
  label: string;
  /** As the game declared them: "Space", "a", "leftx-", "left". */
  keys: string[];
  pad: string[];
  mouse: string[];
}

export interface RunningMod {
  id: string;
  name: string;
  kind: "game" | "mod" | "library";
  /** Its folder or zip. */
  path: string;
}

export interface Problem {
  /** As "mod/path.lua", or empty when no place is known. */
  file: string;
  line: number;
  message: string;
  isWarning: boolean;
}

export interface Status {
  mode: "title" | "game" | "replay";
  /** The game's actions reach it: no menu or tool has the keys. */
  listening: boolean;
  /** A menu of the game's own is open, and is worked by the pointer. */
  inMenu: boolean;
  paused: boolean;
  /** The console or a field is waiting for text, so a phone should show its keyboard. */
  wantsText: boolean;
  /** In load order. */
  mods: RunningMod[];
  actions: Action[];
  /** What is wrong with the mods as their files now stand. */
  problems: Problem[];
  /** Goes up with each reload that worked. */
  reloads: number;
}

export interface CommandResult {
  status: number;
  out: string;
  err: string;
}

export interface EngineEvents {
  /** Whenever any of it has changed. */
  status: Status;
  /** The game wants a file or folder of the user's shown, where the desktop would open a file manager. */
  reveal: string;
  /** It cannot go on. The text says why. */
  crashed: string;
}

export interface Engine {
  readonly files: Files;
  /** A command with no window, such as ["pack", folder, "-o", zip]. It may be used while a game is showing. */
  run(words: string[]): CommandResult;
  /**
   * Shows the game, as `rubble WORDS...` would, and resolves once its first frame is up. Call it once.
   * `alone` leaves out the mods that the user's settings turn on, and leaves that setting as it is.
   */
  start(words: string[], options?: { alone?: boolean }): Promise<void>;
  on<Name extends keyof EngineEvents>(name: Name, listener: (value: EngineEvents[Name]) => void): void;
  status(): Status;
  /** The tick that is showing. */
  tick(): number;

  /** Opens a mod's folder or zip, a save or a replay, as dropping it on the desktop's window does. */
  open(path: string): void;
  /** Turns a mod on or off, given its folder or zip. A game takes the place of the game. */
  enableMod(path: string, on: boolean): void;
  /** Looks for changed files now, rather than at the next turn of the watch. */
  reload(): void;
  /** Holds an action for the first player: 0 lets go, and 1 is all the way. */
  setAction(name: string, amount: number): void;
  /** Presses and releases a key by SDL's name for it, such as "F1" or "Escape". */
  pressKey(name: string, modifiers?: { shift?: boolean }): void;
  /** Types into the console or a field. */
  typeText(text: string): void;
  /** Shows a line of text over the game for a moment. */
  notice(text: string): void;
  /** Writes the game, its replay, the settings and the scores into HOME now. Play can go on. */
  keepEverything(): void;
}

/** What an export carries, as JSON in the page's `<script id="launch">`. A plain page has `null` there. */
export interface Launch {
  version: 1;
  title: string;
  /** In the order named. A bundled mod has only its id; any other also has its zip, in base 64. */
  mods: { id: string; zip?: string }[];
  /** Such as "--play", "--seed", "7". */
  flags: string[];
}

export interface EngineOptions {
  /**
   * Where to draw. The engine follows the size that the page's style gives it, and hears keys only while it has the
   * focus. A game goes on while the focus is elsewhere in the page.
   */
  canvas: HTMLCanvasElement;
  /** What fills the screen when the game asks for that. */
  fullScreenElement: HTMLElement;
  /** From 0 to 1. */
  onProgress(share: number): void;
}
