/** Carries changes between this tab's HOME, which is in memory, and the database that all tabs share. */
import { unwrap } from "idb";
import { HOME, type Files } from "../engine/types";
import { filesBelow, removeWithEmptyFolders } from "../files/tree";
import { stampOf, type Database, type StoredFile } from "./database";
import { isMergedByLine } from "./merge_lines";

/** A version that both this tab and the database have had. */
interface Agreed {
  stamp: string;
  generation: number;
  lines?: Uint8Array;
}

const NOT_KEPT = /(^|\/)\.lock$|^mods\/\.installing-/;

/**
 * Files of one group are stored all or none, since they move between each other's names. Groups are stored apart, so
 * that a mod too large to fit does not cost the scores.
 */
function groupOf(path: string): string {
  const mod = /^mods\/(?:\.replaced\/([^/]+)-\d+|([^/]+))/.exec(path);
  return mod ? `mods/${mod[1] ?? mod[2]}` : path.replace(/\/.*/s, "");
}

function agreedOn(path: string, stamp: string, file: StoredFile): Agreed {
  return { stamp, generation: file.generation, lines: isMergedByLine(path) ? file.data : undefined };
}

export class Mirror {
  private agreed = new Map<string, Agreed>();
  /** Each path that may differ from what was agreed, with the number of its last change. */
  private changed = new Map<string, number>();
  private changes = 0;
  /** Stamps on their way to the database, which a later write must replace too. */
  private sent = new Map<string, string[]>();
  /** By group, the tries since it was last stored. */
  private refusals = new Map<string, number>();
  private pushes = 0;
  private pulling?: string;

  constructor(private files: Files, onChange: () => void) {
    files.watch((path) => {
      if (path === this.pulling || !path.startsWith(`${HOME}/`)) return;
      if (this.note(path.slice(HOME.length + 1))) onChange();
    });
    this.forgetDatabase();
  }

  private note(path: string): boolean {
    if (NOT_KEPT.test(path)) return false;
    this.changed.set(path, ++this.changes);
    return true;
  }

  /** Takes every file for new, so that a database that was cleared is filled again rather than copied. */
  forgetDatabase(): void {
    this.agreed = new Map();
    for (const path of filesBelow(this.files, HOME)) this.note(path);
  }

  unstored(): string[] {
    return [...this.changed.keys()];
  }

  /** Begins every write before it returns, since a closing tab gets no later turn. True if there were any. */
  async push(database: Database): Promise<boolean> {
    const groups = new Map<string, string[]>();
    for (const path of this.changed.keys()) {
      const group = groups.get(groupOf(path)) ?? [];
      groups.set(groupOf(path), group);
      group.push(path);
    }
    if (groups.size) this.pushes++;
    // A write that is being refused may take up room meanwhile, so those that did not fit before go last.
    const refusals = (group: string) => this.refusals.get(group) ?? 0;
    const inOrder = [...groups].sort(([a], [b]) => refusals(a) - refusals(b));
    const results = await Promise.allSettled(inOrder.map(async ([group, paths]) => {
      this.refusals.set(group, refusals(group) + 1);
      await this.pushGroup(database, paths);
      this.refusals.delete(group);
    }));
    for (const result of results) if (result.status === "rejected") throw result.reason;
    return groups.size > 0;
  }

  private async pushGroup(database: Database, paths: string[]): Promise<void> {
    // Taken now, so that a write which ends after its database is forgotten does not count.
    const { agreed, changes: upTo } = this;
    const transaction = unwrap(database).transaction("files", "readwrite");
    const versions = paths.map((path) => this.write(transaction.objectStore("files"), path));
    transaction.commit();
    await new Promise((stored, failed) => {
      transaction.oncomplete = stored;
      transaction.onabort = () => failed(transaction.error);
    }).finally(() => paths.forEach((path) => this.sent.get(path)?.shift()));
    paths.forEach((path, index) => {
      const version = versions[index];
      if (version) agreed.set(path, version);
      else agreed.delete(path);
      if ((this.changed.get(path) ?? 0) <= upTo) this.changed.delete(path);
    });
  }

  private write(store: IDBObjectStore, path: string): Agreed | undefined {
    const data = this.files.read(`${HOME}/${path}`);
    const stamp = data ? stampOf(path, data) : "";
    const old = this.agreed.get(path);
    const sent = this.sent.get(path) ?? [];
    const isSame = stamp === (old?.stamp ?? "") && !sent.length;
    const replaced = old ? [old.stamp, ...sent] : [...sent];
    this.sent.set(path, [...sent, stamp]);
    if (isSame) return old;
    for (const other of replaced) store.delete([path, other]);
    if (!data) return undefined;
    const written = this.files.written(`${HOME}/${path}`) ?? Date.now();
    const file = { data, written, generation: (old?.generation ?? 0) + 1, before: old?.lines };
    store.put(file, [path, stamp]);
    return agreedOn(path, stamp, file);
  }

  /** Takes what other tabs have stored, except in groups where this one has changes of its own to store first. */
  async pull(database: Database): Promise<void> {
    const pushes = this.pushes;
    const { store, done } = database.transaction("files");
    const read = async () => {
      const stamps = new Map(await store.getAllKeys());
      const news = [...stamps].filter(([path, stamp]) => this.agreed.get(path)?.stamp !== stamp);
      return { stamps, news, contents: await Promise.all(news.map((key) => store.get(key))) };
    };
    const [{ stamps, news, contents }] = await Promise.all([read(), done]);
    if (pushes !== this.pushes) return this.pull(database);

    const busy = new Set(this.unstored().map(groupOf));
    for (const path of this.agreed.keys()) {
      if (stamps.has(path) || busy.has(groupOf(path))) continue;
      this.agreed.delete(path);
      this.unnoted(path, (place) => removeWithEmptyFolders(this.files, place));
    }
    news.forEach(([path, stamp], index) => {
      const file = contents[index];
      if (!file || busy.has(groupOf(path)) || this.isInTheWay(path)) return;
      this.unnoted(path, (place) => this.files.write(place, file.data, file.written));
      this.agreed.set(path, agreedOn(path, stamp, file));
    });
  }

  private unnoted(path: string, change: (place: string) => void): void {
    this.pulling = `${HOME}/${path}`;
    change(this.pulling);
    this.pulling = undefined;
  }

  /** One tab may have made a file where another made a folder. The second then waits, stored, until the first goes. */
  private isInTheWay(path: string): boolean {
    const names = path.split("/");
    const kinds = names.map((_, index) => this.files.kind([HOME, ...names.slice(0, index + 1)].join("/")));
    return kinds.pop() === "folder" || kinds.includes("file");
  }
}
