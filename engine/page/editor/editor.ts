/** Puts the editor together, and decides what it shows. */
import { type Engine, VISIT } from "../engine/types";
import { Applier } from "./applying";
import { beginnings, firstFileOf, likeliestMod } from "./beginnings";
import { CodePane } from "./code/pane";
import { isChoosing } from "./code/setup";
import { Commands, type Desk, isEditable } from "./commands";
import { type Buffer, type Buffers, isDirty } from "./files/buffers";
import { Maker } from "./files/making";
import { type Mod, Mods } from "./files/mods";
import { isWithin, lastName, OWN_MODS } from "./files/paths";
import { changePreferences } from "./files/preferences";
import { Declared } from "./help/declared";
import { surroundingsOf } from "./help/surroundings";
import { Dialogs } from "./panels/dialogs";
import { factsOf } from "./panels/facts";
import { Frame } from "./panels/frame";
import { KEYS_TEXT } from "./panels/keys";
import { isMedia, previewPanel, stopListening } from "./panels/preview";
import { signsRow } from "./panels/signs";
import { Tree, type TreeHost } from "./panels/tree";
import type { Editor, EditorOptions } from "./types";
import "./panels/frame.css";
import "./panels/panels.css";

class Workbench implements Editor, Desk {
  readonly engine: Engine;
  readonly mods: Mods;
  readonly buffers: Buffers;
  readonly maker: Maker;
  readonly dialogs: Dialogs;
  private readonly commands = new Commands(this);
  private readonly pane: CodePane;
  private readonly applier: Applier;
  private readonly frame: Frame;
  private readonly tree: Tree;
  /** Of a file that is not text. */
  private previewed = "";
  private readonly changedPaths = new Set<string>();
  private isRenderDue = false;
  private wasShown = false;

  constructor({ engine, element, focusGame }: EditorOptions) {
    const mods = (this.mods = new Mods(engine));
    const declared = new Declared(engine);
    this.engine = engine;
    this.frame = new Frame({
      apply: this.applyAll,
      setLive: (live) => this.applier.setLive(live),
      play: () => {
        this.applier.settle();
        this.frame.closeDrawer();
        focusGame();
      },
      showStart: () => this.showStart(),
      showKeys: () => this.dialogs.report("Keys", KEYS_TEXT),
      focusTree: () => this.tree.focus(),
    });
    this.dialogs = new Dialogs(this.frame.root);
    this.pane = new CodePane(engine.files, {
      isReadOnly: (path) => !isWithin(path, OWN_MODS) && !isEditable(mods.holding(path)),
      surroundings: () => surroundingsOf(engine, mods, declared, this.currentMod()),
      visit: (file, name) => this.visit(file, name),
      edited: (buffer, byKnob) => this.edited(buffer, byKnob),
      triedToEdit: () => this.offerToEdit(),
      keptBoth: (path, copy) => {
        const text = `${lastName(path)} was also changed elsewhere. That version is kept as ${lastName(copy)}.`;
        this.dialogs.notice(text, { label: "Show it", act: () => this.open(copy) });
      },
    });
    this.buffers = this.pane.buffers;
    this.maker = new Maker(engine, mods, this.buffers);
    this.applier = new Applier(engine, mods, this.buffers, {
      isBusy: () => isChoosing(this.pane.view.state),
      changed: () => {
        this.pane.forgetMarks();
        this.renderSoon();
      },
    });
    this.tree = new Tree(engine.files, mods, this.treeHost());
    this.frame.side.append(this.tree.element);
    this.frame.code.append(this.pane.view.dom, signsRow(this.pane.view));
    element.append(this.frame.root);
    engine.on("status", this.renderSoon);
    engine.files.watch((path) => this.onFile(path));
  }

  show(modFolder?: string): void {
    this.mods.refresh();
    const recovered = this.wasShown ? [] : this.buffers.recover();
    if (recovered.length) this.applier.edited();
    const asked = modFolder === undefined ? undefined : this.mods.holding(modFolder);
    const mod = asked ?? likeliestMod(this);
    const ongoing = asked ? undefined : this.current() || recovered[0]?.path;
    this.wasShown = true;
    if (ongoing) this.open(ongoing);
    else if (mod && this.prepare(mod)) this.open(firstFileOf(this, mod));
    else this.showStart();
  }

  /** A hidden tab's drafts are already among the files that are kept, and may be half typed. */
  flush(): void {
    if (!document.hidden) this.applyAll();
  }

  current = () => this.pane.shown?.path ?? this.previewed;
  applyAll = () => this.attempt(() => this.applier.applyAll());
  private currentMod = () => this.mods.holding(this.current());

  attempt = (act: () => unknown): void => {
    const tell = (error: unknown) => this.dialogs.notice(error instanceof Error ? error.message : String(error));
    void (async () => act())().catch(tell).finally(this.renderSoon);
  };

  open = (path: string, line?: number, column?: number): void => {
    const { files } = this.engine;
    const mod = this.mods.holding(path);
    if (mod && !this.prepare(mod)) return;
    const buffer = isMedia(path) ? undefined : this.buffers.load(path);
    if (!buffer && files.kind(path) !== "file") return this.showStart();
    const preview = buffer ? undefined : previewPanel(files, path, path.slice((mod?.folder.length ?? 0) + 1));
    this.present(buffer, preview, buffer ? "" : path);
    if (buffer && line) this.pane.goTo(line, column);
    if (isWithin(path, OWN_MODS)) changePreferences(files, { lastPath: path });
    this.tree.reveal(path);
    // On a phone, the focus would bring up a keyboard over the game.
    if (!matchMedia("(pointer: coarse)").matches) (preview ?? this.pane.view).focus();
  };

  begin = (make: () => Mod, from?: Mod): void => this.attempt(() => {
    const { state } = this.pane.view;
    const isFollowed = from && isWithin(this.current(), from.folder);
    const inner = isFollowed ? this.current().slice(from.folder.length) : "/init.lua";
    const line = state.doc.lineAt(state.selection.main.head);
    this.open(make().folder + inner, isFollowed ? line.number : undefined, state.selection.main.head - line.from);
  });

  private showStart(): void {
    const panel = beginnings(this, this.commands);
    const hadFocus = this.frame.root.contains(document.activeElement) || !this.current();
    this.present(undefined, panel, "");
    if (hadFocus) panel.querySelector("button")?.focus({ preventScroll: true });
  }

  private present(buffer: Buffer | undefined, panel: HTMLElement | undefined, previewed: string): void {
    stopListening();
    this.previewed = previewed;
    if (panel) this.pane.show(undefined);
    this.frame.showPanel(panel);
    this.frame.closeDrawer();
    this.pane.show(buffer);
    this.renderSoon();
  }

  private prepare(mod: Mod): boolean {
    try {
      this.mods.unpack(mod);
      return true;
    } catch (error) {
      this.dialogs.notice((error as Error).message);
      return false;
    }
  }

  private visit(file: string, name: string): void {
    this.open(this.mods.pathOf(file) ?? this.current());
    this.pane.goToDeclaration(name);
  }

  private edited(buffer: Buffer, byKnob: boolean): void {
    const mod = this.mods.holding(buffer.path);
    if (mod?.origin === "visiting") {
      queueMicrotask(() => this.attempt(() => {
        if (!isWithin(buffer.path, mod.folder)) return;
        this.commands.owned(mod);
        changePreferences(this.engine.files, { lastPath: buffer.path });
        this.tree.reveal(buffer.path);
      }));
    }
    this.applier.edited(byKnob);
    this.renderSoon();
  }

  private offerToEdit(): void {
    const mod = this.currentMod();
    if (!mod || this.frame.root.querySelector("dialog[open]")) return;
    const text = mod.origin === "bundled"
      ? "A copy of your own runs in its place, and you can change anything in it."
      : "It is a zip. Unpacked, it is the same mod, and you can change it.";
    this.dialogs.confirm(`${mod.name} is read only`, text, this.commands.makeEditable(mod));
  }

  private onFile(path: string): void {
    this.mods.follow(path);
    if (!isWithin(path, OWN_MODS) && !isWithin(path, `${VISIT}/mods`)) return;
    this.changedPaths.add(path);
    this.renderSoon();
  }

  /** After whatever is under way, which may be half way through moving files. */
  private renderSoon = (): void => {
    if (this.isRenderDue) return;
    this.isRenderDue = true;
    queueMicrotask(() => {
      this.isRenderDue = false;
      this.followFiles();
      this.render();
    });
  };

  private followFiles(): void {
    const paths = [...this.changedPaths];
    this.changedPaths.clear();
    if (paths.some((path) => !this.buffers.find(path) || lastName(path) === "mod.lua")) this.mods.refresh();
    for (const buffer of paths.flatMap((path) => this.buffers.within(path))) this.buffers.follow(buffer);
    const { shown } = this.pane;
    const isThere = shown ? this.buffers.find(shown.path) === shown : this.engine.files.kind(this.previewed);
    if (isThere || !this.current()) return;
    const first = `${this.currentMod()?.folder}/init.lua`;
    if (this.engine.files.kind(first)) this.open(first);
    else this.showStart();
  }

  private render(): void {
    const problems = this.applier.problems();
    const path = this.current();
    this.frame.showFacts(factsOf(this, this.commands, this.applier));
    this.frame.showProblems(problems, this.open);
    this.pane.mark(problems.filter((problem) => problem.path === path));
    this.tree.render();
  }

  private treeHost(): TreeHost {
    const { commands, attempt } = this;
    return {
      current: this.current,
      markOf: (path) => {
        const problem = this.applier.problems().find((each) => each.path && isWithin(each.path, path));
        if (problem) return problem.isWarning ? "ed-warning" : "ed-error";
        return this.buffers.within(path).some(isDirty) ? "ed-draft" : "";
      },
      prepare: (mod) => this.prepare(mod),
      open: (path) => this.open(path),
      toggle: (mod) => attempt(() => commands.toggle(mod)),
      menu: (row, anchor) => this.dialogs.menu(anchor, commands.choicesFor(row)),
      rename: (row) => commands.rename(row),
      delete: (row) => commands.delete(row),
      drop: (row, dropped) => attempt(() => commands.add(row ?? this.tree.rowOf(this.current()), dropped)),
    };
  }
}

export const createEditor = (options: EditorOptions): Editor => new Workbench(options);
