/** All that the rest of the page knows of the editor. */
import type { Engine } from "../engine/types";

export interface EditorOptions {
  engine: Engine;
  /** The editor fills it, at whatever size the page gives it. */
  element: HTMLElement;
  /** Hands the keys back to the game. */
  focusGame(): void;
}

export interface Editor {
  /** Called each time it comes into view. Without a folder, it shows the mod that the user most likely means. */
  show(modFolder?: string): void;
  /** Writes every draft into the engine's files now, as the page must before it is hidden, shared or exported. */
  flush(): void;
}
