/** Opens what is dropped on the page or picked. */
import { HOME, type Engine } from "../engine/types";
import { byId, element, focusGame } from "../frame/dom";
import { attempt, say } from "../frame/messages";
import { mergeLines } from "../storage/merge_lines";
import { offerOfFile, offerOfPickedFolder, offersOfDrop, type Arrival, type Offer } from "./arrivals";
import { adoptMod, newScratchFolder } from "./mods";

const JOINED = {
  "settings.txt": "Those settings apply when you reload the page.",
  "scores.txt": "Those scores have joined yours.",
  "profiles.txt": "Those mods' progress applies from the next game.",
};
const MOST_LINES_BYTES = 4 * 2 ** 20;

export class Opener {
  private turn = Promise.resolve();

  /** `flush` puts the editor's drafts into the files, so that a mod is compared with them. */
  constructor(private engine: Engine, private flush: () => void) {}

  takeDrops(): void {
    const onDrag = (name: "dragover" | "dragleave" | "drop") => addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      if (event.target instanceof Element && event.target.closest("[data-takes-files]")) return;
      event.preventDefault();
      event.stopPropagation();
      byId("page").classList.toggle("dropping", name === "dragover");
      if (name === "drop") this.open(offersOfDrop(event.dataTransfer));
    }, true);
    (["dragover", "dragleave", "drop"] as const).forEach(onDrag);
  }

  pick(kind: "file" | "folder"): void {
    const input = element("input", { type: "file", multiple: true, webkitdirectory: kind === "folder" });
    input.onchange = () => {
      const files = [...(input.files ?? [])];
      if (files.length) this.open(kind === "folder" ? [offerOfPickedFolder(files)] : files.map(offerOfFile));
    };
    input.click();
  }

  /** In turn, since each may ask a question. */
  private open(offers: Offer[]): void {
    document.querySelector<HTMLDialogElement>("dialog.sheet:not(.question)")?.close();
    focusGame();
    for (const { name, gather } of offers) {
      this.turn = this.turn.then(() => attempt(`${name} was not opened`, async () => this.openOne(await gather())));
    }
  }

  private async openOne(arrival: Arrival): Promise<void> {
    const { engine } = this;
    const folder = newScratchFolder();
    const path = `${folder}/${arrival.name}`;
    if (!arrival.files.size) throw new Error("it is empty");
    let head = "";
    let isStillRead = false;
    try {
      for (const [inner, file] of arrival.files) {
        const data = new Uint8Array(await file.arrayBuffer());
        if (!arrival.isFolder) head = new TextDecoder().decode(data.subarray(0, 32));
        engine.files.write(`${folder}/${inner}`, data);
      }
      isStillRead = /^RUBBLE(SV|RP)/.test(head) || (!arrival.isFolder && /\.(save|replay)$/.test(arrival.name));
      if (isStillRead) engine.open(path);
      else if (head.startsWith("# Rubble's settings")) this.addLines(path, "settings.txt");
      else if (head.startsWith("# Rubble's high scores")) this.addLines(path, "scores.txt");
      else if (head.startsWith("# Rubble's profiles")) this.addLines(path, "profiles.txt");
      else await this.openMod(path);
    } finally {
      if (!isStillRead) engine.files.remove(folder);
    }
  }

  private async openMod(path: string): Promise<void> {
    this.flush();
    const mod = await adoptMod(this.engine, path);
    if (!mod) return;
    this.engine.enableMod(mod.location, true);
    say(`${mod.name} is among your mods.`);
  }

  private addLines(path: string, name: keyof typeof JOINED): void {
    const { files } = this.engine;
    const lines = files.read(path) as Uint8Array;
    if (lines.length > MOST_LINES_BYTES) throw new Error("it is over the limit of 4 MB");
    if (!/^version = 1\s*$/m.test(new TextDecoder().decode(lines))) throw new Error("it is not in format 1");
    files.write(`${HOME}/${name}`, mergeLines(files.read(`${HOME}/${name}`), undefined, lines));
    say(JOINED[name]);
  }
}
