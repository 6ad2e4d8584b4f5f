/** What can be done to a mod, a folder or a file in the tree. */
import type { Engine } from "../engine/types";
import { type Choice, el } from "./dom";
import type { Buffers } from "./files/buffers";
import { idOf } from "./files/identity";
import type { Maker } from "./files/making";
import { isZip, type Mod, type Mods } from "./files/mods";
import {
  copyPath, extensionOf, faultOfPath, filesBelow, freePath, isWithin, MEDIA_EXTENSIONS, TEXT_EXTENSIONS,
} from "./files/paths";
import { convertFromWindows, encode } from "./files/text";
import type { Dialogs } from "./panels/dialogs";
import type { Row } from "./panels/tree";

export interface Desk {
  engine: Engine;
  mods: Mods;
  buffers: Buffers;
  maker: Maker;
  dialogs: Dialogs;
  /** The file that is showing, or "". */
  current(): string;
  open(path: string): void;
  /** Makes a mod out of another or from nothing, and shows the file that matches the one that was showing. */
  begin(make: () => Mod, from?: Mod): void;
  /** Whatever it throws is told to the user. */
  attempt(act: () => unknown): void;
  applyAll(): void;
}

const ADDABLE = [...MEDIA_EXTENSIONS, ...TEXT_EXTENSIONS, "ttf", "otf", "ttc"];
const MOST_MEGABYTES = 256;

export const isEditable = (mod?: Mod) => mod?.origin === "visiting" || (mod?.origin === "own" && !isZip(mod));
const innerPath = ({ mod, path }: Row) => path.slice(mod.folder.length + 1);
const folderIn = (row: Row) => (row.isFolder ? innerPath(row) : innerPath(row).replace(/\/?[^/]*$/, ""));
const joined = (...parts: string[]) => parts.filter(Boolean).join("/");

export class Commands {
  constructor(private readonly desk: Desk) {}

  choicesFor(row: Row): Choice[] {
    const { mod, depth } = row;
    const { mods, attempt } = this.desk;
    const isOwn = mod.origin === "own";
    const canChange = depth === 0 ? isOwn : isEditable(mod);
    const hasTests = depth === 0 && filesBelow(this.desk.engine.files, `${mod.folder}/tests`).length > 0;
    const choices: [boolean, string, () => unknown][] = [
      [isEditable(mod), "New file…", () => this.newFile(row)],
      [isEditable(mod), "Add an image or sound…", () => this.pick(row)],
      [depth === 0 && mod.kind !== "library", mods.runningAs(mod) ? "Turn off" : "Turn on", () => this.toggle(mod)],
      [hasTests, "Run its tests", () => this.test(mod)],
      [isOwn && isZip(mod), "Unpack to edit", () => this.makeEditable(mod).act()],
      [depth === 0 || mod.origin === "bundled", "Copy into a mod of your own", () => this.copy(mod)],
      [canChange && !isZip(mod), "Rename…", () => this.rename(row)],
      [canChange, "Delete…", () => this.delete(row)],
    ];
    return choices.flatMap(([applies, label, act]) => (applies ? { label, act: () => attempt(act) } : []));
  }

  copy = (mod: Mod) => this.desk.begin(() => this.desk.maker.copy(mod), mod);

  /** For a mod that is read only. */
  makeEditable(mod: Mod): Choice {
    if (mod.origin === "bundled") return { label: "Copy into a mod of your own", act: () => this.copy(mod) };
    return { label: "Unpack to edit", act: () => this.desk.begin(() => this.desk.maker.unzip(mod), mod) };
  }

  toggle(mod: Mod): void {
    if (mod.kind === "library") return;
    if (this.desk.mods.runningAs(mod)) this.desk.mods.turnOff(mod);
    else this.desk.mods.turnOn(mod);
  }

  /** A visitor is kept before anything in it changes. */
  owned(mod: Mod): Mod {
    if (mod.origin !== "visiting") return mod;
    const own = this.desk.maker.keepVisitor(mod);
    const renamed = own.id === mod.id ? "" : ` It is called ${own.name}, since there already is a mod "${mod.id}".`;
    this.desk.dialogs.notice(`${mod.name} is now among your mods, with your changes.${renamed}`);
    return own;
  }

  convert(path: string): void {
    convertFromWindows(this.desk.engine.files, path);
    this.desk.open(path);
  }

  test(mod: Mod): void {
    this.desk.applyAll();
    const { status, out, err } = this.desk.engine.run(["test", mod.path]);
    this.desk.dialogs.report(`${mod.name}: ${status === 0 ? "the tests pass" : "the tests fail"}`, out + err);
  }

  private newFile(row: Row): void {
    const { engine, dialogs, attempt } = this.desk;
    const withEnding = (inner: string) => (/(^|\/)[^./]+$/.test(inner) ? `${inner}.lua` : inner);
    const first = freePath(engine.files, joined(row.mod.folder, folderIn(row), "part.lua"));
    const faultOf = (inner: string) => faultOfPath(engine.files, row.mod.folder, withEnding(inner));
    dialogs.ask("New file", innerPath({ ...row, path: first }), faultOf, (answer) => attempt(() => {
      const inner = withEnding(answer);
      const path = `${this.owned(row.mod).folder}/${inner}`;
      const isModule = extensionOf(inner) === "lua" && !/^(tests\/|init\.lua$|mod\.lua$)/.test(inner);
      const hint = `-- To run this file, add to init.lua: require "${inner.slice(0, -4).replaceAll("/", ".")}"\n`;
      engine.files.write(path, encode(isModule ? hint : ""));
      this.desk.open(path);
    }));
  }

  private pick(row: Row): void {
    const input = el("input", { type: "file", multiple: "", accept: ADDABLE.map((ending) => `.${ending}`).join() });
    input.onchange = () => this.desk.attempt(() => this.add(row, [...(input.files ?? [])]));
    input.click();
  }

  /** None replaces a file that is there. */
  async add(row: Row | undefined, added: File[]): Promise<void> {
    const { files } = this.desk.engine;
    if (!added.length) return;
    for (const { name, size } of added) {
      if (!ADDABLE.includes(extensionOf(name))) {
        throw new Error(`${name} is not an image, sound, font or Lua. Drop a mod, a save or a replay on the game.`);
      }
      if (size > MOST_MEGABYTES * 2 ** 20) throw new Error(`${name} is over a mod's limit of ${MOST_MEGABYTES} MB.`);
    }
    if (!row || !isEditable(row.mod)) throw new Error("Drop it on a mod of your own.");
    const contents = await Promise.all(added.map(async (file) => [file.name, await file.arrayBuffer()] as const));
    const folder = joined(this.owned(row.mod).folder, folderIn(row));
    for (const [name, content] of contents) {
      const path = freePath(files, `${folder}/${name.replace(/^\.|[<>:"/\\|?*\p{Cc}]/gu, "_")}`);
      files.write(path, new Uint8Array(content));
      this.desk.open(path);
    }
    this.desk.engine.reload();
  }

  rename(row: Row): void {
    const { engine, buffers, dialogs, attempt } = this.desk;
    const { files } = engine;
    if (!isEditable(row.mod)) return;
    if (row.depth === 0) return this.renameMod(row.mod);
    if (this.refusesToLose(row)) return;
    const faultOf = (inner: string) => faultOfPath(files, row.mod.folder, inner, row.path);
    dialogs.ask(`Rename ${row.label}`, innerPath(row), faultOf, (inner) => attempt(() => {
      if (inner === innerPath(row)) return;
      const { folder } = this.owned(row.mod);
      const [from, to] = [`${folder}/${innerPath(row)}`, `${folder}/${inner}`];
      const shown = this.desk.current();
      copyPath(files, from, to);
      buffers.move(from, to);
      files.remove(from);
      if (isWithin(shown, from)) this.desk.open(to + shown.slice(from.length));
      engine.reload();
    }));
  }

  private renameMod(mod: Mod): void {
    if (mod.origin !== "own") return;
    const { mods, maker, dialogs } = this.desk;
    const faultOf = (name: string) => {
      const id = idOf(name);
      if (!id) return "Give it a name with a letter or a digit in it.";
      if (new TextEncoder().encode(id).length > 64) return "That name is too long.";
      return id === mod.id || mods.isFreeId(id) ? undefined : `There already is a mod "${id}".`;
    };
    dialogs.ask(`Rename ${mod.name}`, mod.name, faultOf, (name) => {
      if (name !== mod.name) this.desk.begin(() => maker.rename(mod, idOf(name), name), mod);
    });
  }

  delete(row: Row): void {
    const { engine, buffers, maker, dialogs, attempt } = this.desk;
    if ((row.depth === 0 ? row.mod.origin !== "own" : !isEditable(row.mod)) || this.refusesToLose(row)) return;
    const count = filesBelow(engine.files, row.path).length;
    const what = count ? `Its ${count === 1 ? "file" : `${count} files`}` : "It";
    const act = () => attempt(() => {
      if (row.depth === 0) return maker.delete(row.mod);
      const path = `${this.owned(row.mod).folder}/${innerPath(row)}`;
      buffers.discard(path);
      engine.files.remove(path);
      engine.reload();
    });
    dialogs.confirm(`Delete ${row.label}?`, `${what} cannot be brought back.`, { label: "Delete", act });
  }

  private refusesToLose(row: Row): boolean {
    const isVital = row.depth === 1 && row.label === "init.lua";
    if (isVital) this.desk.dialogs.notice("Every mod needs its init.lua.");
    return isVital;
  }
}
