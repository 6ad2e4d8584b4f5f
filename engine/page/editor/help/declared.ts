/** What the running mods declare, as `rubble reference` tells it. */
import type { Engine } from "../../engine/types";
import { runningPaths } from "../files/trial";
import type { Entry } from "./entry";

const KIND_OF_SECTION: Record<string, string> = {
  "Actions": "action",
  "Entity types": "entity",
  "Rules": "rule",
  "Named handlers": "rule",
  "Events": "event",
  "Tunables": "tunable",
  "Sounds": "sound",
  "Music": "rubble:music",
  "Particles": "particles",
  "Images": "image",
};
const ENGINE_KINDS = ["entity", "event", "action", "particles", "sound", "rubble:music", "image", "kind"];

const spansIn = (cell = "") => [...cell.matchAll(/`(.+?)`/g)].map(([, code = ""]) => code);
const cellsOf = (line: string) =>
  line.split(/(?<!\\)\|/).slice(1, -1).map((cell) => cell.trim().replace(/\\(.)/g, "$1"));

export class Declared {
  /** By kind. The fields of the kind "wave" are under "wave fields". */
  private entries = new Map<string, Entry[]>();
  private edition = "";

  constructor(private readonly engine: Engine) {}

  of(kind: string): Entry[] {
    this.catchUp();
    return this.entries.get(kind) ?? [];
  }

  /** Everything that has a full name, and the tunables. */
  everything(): Entry[] {
    this.catchUp();
    return [...this.entries].flatMap(([kind, entries]) => (/^(tag|kind|action)$| /.test(kind) ? [] : entries));
  }

  /** Only when asked, since it loads the mods again. While they are broken, what was last known stands. */
  private catchUp(): void {
    const paths = runningPaths(this.engine);
    const edition = [this.engine.status().reloads, ...paths].join("\n");
    if (edition === this.edition) return;
    this.edition = edition;
    const { status, out } = this.engine.run(["reference", "lib", ...paths]);
    if (status === 0) this.read(out);
    else if (!this.entries.size) this.read(this.engine.run(["reference"]).out);
  }

  private read(markdown: string): void {
    this.entries = new Map([["kind", ENGINE_KINDS.map((name) => ({ name, type: "kind" }))]]);
    for (const page of markdown.split(/^# /m)) {
      const [opening, ...sections] = page.split(/^## /m);
      const mod = /^`(.+?)`/m.exec(opening ?? "")?.[1] ?? "";
      for (const section of sections) this.readSection(mod, section);
    }
  }

  private readSection(mod: string, section: string): void {
    const [title = "", ...blocks] = section.trim().split("\n\n");
    const kind = KIND_OF_SECTION[title] ?? spansIn(title)[0];
    if (!kind) return;
    const help = blocks.find((block) => !block.startsWith("|"));
    if (title.startsWith("Kind")) this.add("kind", { name: kind, type: "kind", help });
    for (const block of blocks.filter((each) => each.startsWith("|"))) {
      const [heads = [], , ...rows] = block.split("\n").map(cellsOf);
      for (const cells of rows) {
        this.readRow(mod, kind, spansIn(cells[0])[0] ?? "", Object.fromEntries(heads.map((h, at) => [h, cells[at]])));
      }
    }
  }

  private readRow(mod: string, kind: string, name: string, row: Record<string, string | undefined>): void {
    const help = [
      row.Help || row.Label || row.Values,
      row.Handles && `Handles ${row.Handles}`,
      row.Keys && `Keys: ${row.Keys}`,
      row.Default && (row.Default === "required" ? "Required" : `Default ${row.Default}`),
      row.Range && `Range: ${row.Range}`,
    ].flatMap((part) => (part ? part.replace(/\.?$/, ".") : [])).join(" ");
    if (row.Field) {
      const [type = "any", ...choices] = spansIn(row.Type);
      const allowed = choices.length ? choices.map((choice) => `"${choice}"`).join("|") : type;
      return this.add(`${kind} fields`, { name, type: allowed, help, names: type });
    }
    const entry = { name, type: kind, help, file: row.File && `${mod}/${spansIn(row.File)[0]}` };
    this.add(kind, entry);
    if (kind !== "entity") return;
    this.add("tag", entry);
    for (const tag of spansIn(row.Tags)) this.add("tag", { name: tag, type: "tag", help: `As on \`${name}\`.` });
  }

  private add(kind: string, entry: Entry): void {
    const entries = this.entries.get(kind) ?? [];
    if (!entries.some(({ name }) => name === entry.name)) entries.push(entry);
    this.entries.set(kind, entries);
  }
}
