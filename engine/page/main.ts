/** Starts the engine, and puts the page together around it. */
import "./sharing/exported"; // First, to see the page as it arrived.
import "./frame/page.css";
import "./frame/sheets.css";
import { loadEngine } from "./engine/load";
import type { Engine } from "./engine/types";
import { Opener } from "./files/opening";
import { FilesPanel } from "./files/panel";
import { showAbout } from "./frame/about";
import { fillBar } from "./frame/bar";
import { browserCanRun, showFailure, showProgress } from "./frame/cover";
import { button, byId, focusGame } from "./frame/dom";
import { attempt, reasonOf } from "./frame/messages";
import { EditorPane } from "./frame/panes";
import { showSharing } from "./sharing/dialog";
import { isLink } from "./sharing/link";
import { beginVisit, forgetLink, keepGuests, parcelInAddress, type Visit } from "./sharing/visit";
import { Storage } from "./storage/storage";
import { offerTouch } from "./touch/touch";

const UNSUPPORTED = "This browser cannot run Rubble. It needs WebAssembly with SIMD and exceptions, " +
  "as in Chrome 95, Firefox 113, Safari 16.4 and later.";

function waysOn(): HTMLElement[] {
  const again = button("Start again", () => location.reload());
  const without = button("Start without the link", () => {
    forgetLink();
    location.reload();
  });
  return isLink(location.hash) ? [again, without] : [again];
}

function offerTools(engine: Engine, storage: Storage, editor: EditorPane, visit: Visit | undefined): void {
  const opener = new Opener(engine, () => editor.flush());
  const showFiles = () => attempt("Files cannot be listed", () => {
    editor.flush();
    engine.keepEverything();
    if (document.querySelector("dialog.sheet")) return;
    new FilesPanel({ engine, opener, isStored: !storage.isFailing(), edit: (folder) => editor.show(folder) });
  });
  const share = () => attempt("This cannot be shared yet", () => {
    editor.flush();
    showSharing(engine);
  });
  const keep = visit?.guests.length ? async () => {
    editor.flush();
    const folder = await keepGuests(engine, visit);
    if (folder && editor.isShown()) editor.show(folder);
    return folder !== undefined;
  } : undefined;
  fillBar(engine, { edit: () => editor.toggle(), files: showFiles, share, about: showAbout, keep });
  engine.on("reveal", showFiles);
  opener.takeDrops();
  offerTouch(engine);
}

function keepWorkSafe(engine: Engine, storage: Storage, editor: EditorPane): void {
  let hasCrashed = false;
  const keepEverything = () => {
    try {
      editor.flush();
      if (!hasCrashed) engine.keepEverything();
    } catch (error) {
      reportError(error);
    }
    return storage.writeNow();
  };
  document.addEventListener("visibilitychange", () => document.hidden && keepEverything());
  addEventListener("pagehide", keepEverything);
  addEventListener("beforeunload", (event) => {
    void keepEverything();
    if (storage.wouldLoseMods()) event.preventDefault();
  });
  // The engine starts only once, so another link needs the page afresh.
  addEventListener("hashchange", async () => {
    if (!(await parcelInAddress())) return;
    await keepEverything();
    location.reload();
  });
  engine.on("crashed", (reason) => {
    hasCrashed = true;
    void keepEverything();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const files = storage.isFailing() ? "" : "\nYour files are stored, and the game as it was a few seconds ago.";
    showFailure(`Rubble has stopped: ${reason}${files}`, ...waysOn());
  });
}

async function main(): Promise<void> {
  document.documentElement.classList.add("begun");
  if (!browserCanRun()) return showFailure(UNSUPPORTED);
  const canvas = byId("game") as HTMLCanvasElement;
  const [linked, engine] = await Promise.all([
    parcelInAddress(),
    loadEngine({ canvas, fullScreenElement: byId("page"), onProgress: showProgress }),
  ]);
  const storage = new Storage(engine.files);
  await storage.restore();
  const visit = beginVisit(engine, linked);
  if (visit) document.title = visit.title;

  const editor = new EditorPane(engine);
  keepWorkSafe(engine, storage, editor);
  offerTools(engine, storage, editor, visit);
  focusGame();
  await engine.start(visit?.words ?? [], { alone: visit !== undefined });
  byId("cover").hidden = !byId("cover-text").textContent;
  Object.assign(window, { rubble: { engine } });
}

main().catch((error) => showFailure(`Rubble cannot start: ${reasonOf(error)}`, ...waysOn()));
