/** The one CodeMirror view, and the buffers that take turns in it. */
import { EditorState, type StateEffect, type TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Files, Problem } from "../../engine/types";
import { type Buffer, Buffers } from "../files/buffers";
import { extensionOf } from "../files/paths";
import { type HelpHost, luaHelp } from "../help/help";
import { TURNED } from "./knobs";
import { marking } from "./marks";
import { forAnyText, forLua } from "./setup";

export interface PaneHost extends HelpHost {
  isReadOnly(path: string): boolean;
  /** `byKnob` if it was not typed, but dragged or picked. */
  edited(buffer: Buffer, byKnob: boolean): void;
  triedToEdit(): void;
  keptBoth(path: string, copy: string): void;
}

export class CodePane {
  readonly buffers: Buffers;
  readonly view: EditorView;
  shown?: Buffer;
  private readonly scrolls = new WeakMap<Buffer, StateEffect<unknown>>();
  private marked = "";
  private isOwnChange = false;

  constructor(files: Files, private readonly host: PaneHost) {
    this.buffers = new Buffers(files, {
      createState: (path, doc) => this.createState(path, doc),
      change: (buffer, change) => this.change(buffer, change),
      keptBoth: host.keptBoth,
    });
    this.view = new EditorView({
      dispatchTransactions: (changes, view) => {
        view.update(changes);
        if (!this.shown) return;
        this.shown.state = view.state;
        if (this.isOwnChange || !changes.some((change) => change.docChanged)) return;
        this.buffers.keep(this.shown);
        host.edited(this.shown, changes.some((change) => change.isUserEvent(TURNED)));
      },
    });
  }

  show(buffer?: Buffer): void {
    if (buffer === this.shown) return;
    if (this.shown) this.scrolls.set(this.shown, this.view.scrollSnapshot());
    this.shown = buffer;
    this.marked = "";
    if (!buffer) return;
    this.view.setState(buffer.state);
    this.view.dispatch({ effects: this.scrolls.get(buffer) ?? EditorView.scrollIntoView(0) });
  }

  goTo(line: number, column = 0): void {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    const anchor = Math.min(from + column, to);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  }

  /** Of a function, or of an id such as "asteroids:fire". */
  goToDeclaration(name: string): void {
    const bare = name.replace(/.*:/, "").replace(/\W/g, "\\$&");
    const text = this.view.state.doc.toString();
    const patterns = [`function \\w+[.:]${bare}\\(`, `game\\.(rule|define|on|contact).*"${bare}"`, `"${bare}"`];
    const at = patterns.map((pattern) => text.search(pattern)).find((found) => found >= 0) ?? 0;
    this.goTo(this.view.state.doc.lineAt(at).number);
  }

  /** Marks that are already there are left, since they have moved with the text. */
  mark(problems: Problem[]): void {
    const marked = JSON.stringify(problems);
    if (!this.shown || marked === this.marked) return;
    this.marked = marked;
    this.view.dispatch(marking(this.view.state, problems));
  }

  forgetMarks(): void {
    this.marked = "";
  }

  private change(buffer: Buffer, change: TransactionSpec): void {
    this.isOwnChange = true;
    if (buffer === this.shown) this.view.dispatch(change);
    else buffer.state = buffer.state.update(change).state;
    this.isOwnChange = false;
  }

  private createState(path: string, doc: string): EditorState {
    const offer = (event: Event) => {
      event.preventDefault();
      this.host.triedToEdit();
    };
    const readOnly = [EditorState.readOnly.of(true), EditorView.domEventHandlers({ beforeinput: offer, paste: offer })];
    const extensions = [
      extensionOf(path) === "lua" ? [forLua, luaHelp(this.host)] : [],
      forAnyText,
      this.host.isReadOnly(path) ? readOnly : [],
    ];
    return EditorState.create({ doc, extensions });
  }
}
