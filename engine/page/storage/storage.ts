/** When HOME is stored and fetched, and what the user is told if that fails. */
import type { Files } from "../engine/types";
import { reasonOf, say } from "../frame/messages";
import { openDatabase, type Database } from "./database";
import { Mirror } from "./mirror";
import { settleRaces } from "./races";

const WRITE_AFTER_MS = 200;
const RETRY_AFTER_MS = 3000;
/** The most of the game's time that trying a large write again may take. */
const RETRY_SHARE = 0.02;
/** A browser may leave a request to open unanswered. The game then starts, and the files join it when they come. */
const LONGEST_START_MS = 5000;

function explain(error: unknown): string {
  const name = error instanceof Error ? error.name : "";
  const cause =
    name === "QuotaExceededError" ? "This browser's storage is full"
    : name === "VersionError" ? "What this browser has stored is from a newer Rubble, and is left as it is"
    : `This browser refuses to store anything here (${name || reasonOf(error)})`;
  return `${cause}. You can play on, but changes will be lost with this tab. Download what you want from Files.`;
}

export class Storage {
  private mirror: Mirror;
  private database?: Database;
  private otherTabs?: BroadcastChannel;
  private timer?: number;
  private retryAfter = RETRY_AFTER_MS;
  private turn = Promise.resolve();
  private complaint?: HTMLElement;

  constructor(files: Files) {
    this.mirror = new Mirror(files, () => this.syncAfter(this.complaint ? this.retryAfter : WRITE_AFTER_MS));
    addEventListener("focus", () => this.sync());
    addEventListener("pageshow", () => this.sync());
  }

  restore(): Promise<unknown> {
    return Promise.race([this.sync(), new Promise((giveUp) => setTimeout(giveUp, LONGEST_START_MS))]);
  }

  /** For a tab that may be about to close. */
  writeNow(): Promise<void> {
    // A failure is met again, and told, by the turn that follows.
    if (this.database) this.push(this.database).catch(() => {});
    return this.sync();
  }

  isFailing(): boolean {
    return this.complaint !== undefined;
  }

  wouldLoseMods(): boolean {
    return this.isFailing() && this.mirror.unstored().some((path) => /^(mods|drafts)\//.test(path));
  }

  private syncAfter(delay: number): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.sync();
    }, delay);
  }

  private sync(): Promise<void> {
    this.turn = this.turn.then(() => this.exchange()).then(() => this.succeeded(), (error) => this.failed(error));
    return this.turn;
  }

  private async push(database: Database): Promise<void> {
    const began = performance.now();
    const pushed = this.mirror.push(database);
    this.retryAfter = Math.max(RETRY_AFTER_MS, (performance.now() - began) / RETRY_SHARE);
    if (await pushed) this.otherTabs?.postMessage(null);
  }

  private async exchange(): Promise<void> {
    const database = (this.database ??= await openDatabase(() => {
      this.database = undefined;
      this.mirror.forgetDatabase();
      this.syncAfter(WRITE_AFTER_MS);
    }));
    // Not sooner, since a browser that refuses storage may refuse this too.
    this.otherTabs ??= Object.assign(new BroadcastChannel("rubble-files"), { onmessage: () => this.sync() });
    try {
      await this.push(database);
      for (const copy of await settleRaces(database)) {
        if (copy.startsWith("mods/")) say(`Two tabs changed a file at once. The other version is ${copy}.`, "trouble");
      }
    } finally {
      await this.mirror.pull(database);
    }
  }

  private succeeded(): void {
    if (!this.complaint) return;
    this.complaint.remove();
    this.complaint = undefined;
    say("Your files are being stored again.");
  }

  private failed(error: unknown): void {
    this.complaint ??= say(explain(error), "trouble");
    this.syncAfter(this.retryAfter);
  }
}
