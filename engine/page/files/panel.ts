/** The list of the user's files, each to open, download or delete. */
import { zipSync } from "fflate";
import { HOME, VISIT, type Engine } from "../engine/types";
import { ask, openDialog } from "../frame/dialog";
import { button, element } from "../frame/dom";
import { attempt, reasonOf, say } from "../frame/messages";
import { stampOf } from "../storage/database";
import { download, sizeInWords } from "./download";
import { adoptMod, listMods, packMod, type ListedMod } from "./mods";
import type { Opener } from "./opening";
import { filesBelow, lastName, removeWithEmptyFolders } from "./tree";

export interface PanelOptions {
  engine: Engine;
  opener: Opener;
  isStored: boolean;
  edit(modFolder: string): void;
}

/** By label. The panel closes after those that lead elsewhere. */
type Choices = Partial<Record<"Open" | "Edit" | "Put back" | "Download" | "Delete", () => unknown>>;

const REPLACED = `${HOME}/mods/.replaced`;

export class FilesPanel {
  private engine: Engine;
  private lists = element("div");
  private dialog: HTMLDialogElement;

  constructor(private options: PanelOptions) {
    this.engine = options.engine;
    this.fill();
    const where = options.isStored
      ? element("p", { className: "aside" }, "These are kept only in this browser. Download what you would miss.")
      : element("p", { className: "caution" }, "These are not being stored. Download what you would miss.");
    const picks = element("div", { className: "choices" },
      button("Open a file…", () => options.opener.pick("file"), "first"),
      button("Open a folder…", () => options.opener.pick("folder")));
    this.dialog = openDialog("Files", where, picks, this.lists);
  }

  private fill(): void {
    const { engine } = this;
    const mods = listMods(engine);
    const from = (list: ListedMod[], source: string) => list.filter((mod) => mod.source === source);
    const shelf = (folder: string) => filesBelow(engine.files, `${HOME}/${folder}`)
      .filter((path) => !lastName(path).startsWith("."))
      .sort((a, b) => Number(a.includes("/")) - Number(b.includes("/")) || a.localeCompare(b, "en", { numeric: true }))
      .map((path) => this.fileRow(`${HOME}/${folder}/${path}`, true));
    const texts = engine.files.list(HOME).filter((name) => /^(settings|scores|profiles)\.txt/.test(name));
    const sections: [string, HTMLElement[]][] = [
      ["Shared with you", from(listMods(engine, VISIT), "installed").map((mod) => this.modRow(mod))],
      ["Your mods", from(mods, "installed").map((mod) => this.modRow(mod))],
      ["Saves", shelf("saves")],
      ["Replays", shelf("replays")],
      ["Settings, scores and progress", texts.map((name) => this.fileRow(`${HOME}/${name}`, false))],
      ["Replaced mods", engine.files.list(REPLACED).flatMap((name) => this.replacedRows(name))],
    ];
    const bundled = from(mods, "bundled").filter(({ id }) => id !== "lib").map((mod) => this.modRow(mod));
    this.lists.replaceChildren(
      ...sections.flatMap(([title, rows]) => (rows.length ? [element("h3", {}, title), ...rows] : [])),
      element("details", {}, element("summary", {}, "Bundled games and mods"), ...bundled),
    );
  }

  private row(name: string, detail: string, choices: Choices): HTMLElement {
    const buttons = Object.entries(choices).map(([label, work]) => {
      const choose = () => attempt(name, async () => {
        if (label === "Open" || label === "Edit") this.dialog.close();
        await work();
        if (label === "Delete" || label === "Put back") this.fill();
      });
      return button(label, choose, label === "Delete" ? "risky" : "");
    });
    const what = element("span", { className: "what" }, name, element("small", {}, detail));
    return element("div", { className: "row" }, what, ...buttons);
  }

  private fileRow(path: string, opens: boolean): HTMLElement {
    const { engine } = this;
    const name = lastName(path);
    const read = () => {
      const data = engine.files.read(path);
      if (!data) throw new Error("another tab has moved or deleted it");
      return data;
    };
    const data = read();
    const listed = stampOf(path.slice(HOME.length + 1), data);
    // Saves move between names as other tabs play, and the wrong one must not go.
    const check = () => {
      if (stampOf(path.slice(HOME.length + 1), read()) === listed) return;
      this.fill();
      throw new Error("it has changed since it was listed, and was not deleted");
    };
    return this.row(name, sizeInWords(data.length), {
      ...(opens && { Open: () => engine.open(path) }),
      Download: () => download(name, read()),
      Delete: () => this.remove(name, path, check),
    });
  }

  private modRow({ id, name, location, problem }: ListedMod): HTMLElement {
    const isOwn = location.startsWith(`${HOME}/`);
    return this.row(name, problem ? "cannot load" : id === name ? "" : id, {
      Open: () => this.engine.enableMod(location, true),
      ...(isOwn && { Edit: () => this.options.edit(location) }),
      Download: () => this.downloadMod(id, location),
      ...(isOwn && { Delete: () => this.remove(name, location) }),
    });
  }

  private replacedRows(folder: string): HTMLElement[] {
    return this.engine.files.list(`${REPLACED}/${folder}`).map((name) => {
      const path = `${REPLACED}/${folder}/${name}`;
      return this.row(folder, "", {
        "Put back": () => adoptMod(this.engine, path),
        Download: () => this.downloadMod(name, path),
        Delete: () => this.remove(folder, path),
      });
    });
  }

  /** `pack` refuses a mod with a mistake in it, but that is still someone's work. */
  private downloadMod(id: string, path: string): void {
    const { files } = this.engine;
    try {
      download(`${id}.zip`, packMod(this.engine, path));
    } catch (error) {
      const entries = filesBelow(files, path).map((inner) => [`${id}/${inner}`, files.read(`${path}/${inner}`)]);
      download(`${id}.zip`, files.kind(path) === "file" ? files.read(path)! : zipSync(Object.fromEntries(entries)));
      say(`Downloaded as it is, though it will not load: ${reasonOf(error)}`, "trouble");
    }
  }

  private async remove(name: string, path: string, check?: () => void): Promise<void> {
    if (!(await ask(`Delete ${name}?`, "This cannot be undone.", "Delete"))) return;
    check?.();
    if (this.engine.status().mods.some((mod) => mod.path === path)) this.engine.enableMod(path, false);
    removeWithEmptyFolders(this.engine.files, path);
  }
}
