/** The engine's files, and news of their changes. */
import { tellEach } from "./listeners";
import { DATA, type Files, type Readers } from "./types";
import type { FileSystem } from "./wasm";

const WRITE_ACCESS = 3;
/** What the engine makes beside a file while it writes it. */
const SCAFFOLDING = /\.(\d+\.tmp|lock)$/;

export class MemoryFiles implements Files {
  /** Goes up whenever anything changes, so that the engine need not look until it does. */
  changes = 1;
  private readonly listeners: ((path: string) => void)[] = [];
  private readonly untold = new Set<string>();

  constructor(private readonly fs: FileSystem, readonly readAs: Readers, installed: Iterable<[string, Uint8Array]>) {
    for (const [path, data] of installed) this.put(path.startsWith("/") ? path : `${DATA}/${path}`, data);
    this.overhear();
  }

  kind(path: string): "file" | "folder" | undefined {
    try {
      return this.fs.isDir(this.fs.stat(path).mode) ? "folder" : "file";
    } catch {
      return undefined;
    }
  }

  list(folder: string): string[] {
    if (this.kind(folder) !== "folder") return [];
    return this.fs.readdir(folder).filter((name) => name !== "." && name !== "..").sort();
  }

  read(path: string): Uint8Array | undefined {
    return this.kind(path) === "file" ? this.fs.readFile(path) : undefined;
  }

  written(path: string): number | undefined {
    return this.kind(path) && this.fs.stat(path).mtime.getTime();
  }

  write(path: string, data: Uint8Array, written?: number): void {
    this.change(path, "written", () => {
      // The engine sees times in whole seconds, but always notices a file that has been replaced.
      if (this.kind(path) === "file") this.fs.unlink(path);
      this.put(path, data);
      if (written !== undefined) this.fs.utime(path, written, written);
    });
  }

  remove(path: string): void {
    this.change(path, "removed", () => this.removeAll(path));
  }

  watch(listener: (path: string) => void): void {
    this.listeners.push(listener);
  }

  /** Listeners may call the engine, so they hear nothing until it has returned. */
  tell(): void {
    for (const path of this.untold) {
      this.untold.delete(path);
      tellEach(this.listeners, path);
    }
  }

  private change(path: string, verb: string, act: () => void): void {
    if (`${path}/`.startsWith(`${DATA}/`)) throw new Error(`${path}: cannot be ${verb}: it is one of Rubble's own`);
    try {
      act();
    } catch (cause) {
      throw new Error(`${path}: cannot be ${verb}`, { cause });
    } finally {
      this.tell();
    }
  }

  private put(path: string, data: Uint8Array): void {
    this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.fs.writeFile(path, data);
  }

  private removeAll(path: string): void {
    const kind = this.kind(path);
    for (const name of this.list(path)) this.removeAll(`${path}/${name}`);
    if (kind === "folder") this.fs.rmdir(path);
    else if (kind) this.fs.unlink(path);
  }

  private filesAt(path: string): string[] {
    return this.kind(path) === "file" ? [path] : this.list(path).flatMap((name) => this.filesAt(`${path}/${name}`));
  }

  private note(path?: string): void {
    this.changes++;
    if (path && !SCAFFOLDING.test(path)) this.untold.add(path);
  }

  /** Emscripten has no notices of its own, but all that the engine does to a file goes through these. */
  private overhear(): void {
    const { close, unlink, rename, mkdir, rmdir } = this.fs;
    this.fs.close = (stream) => {
      close(stream);
      if (stream.flags & WRITE_ACCESS) this.note(stream.path);
    };
    this.fs.unlink = (path) => {
      unlink(path);
      this.note(path);
    };
    this.fs.rename = (from, to) => {
      rename(from, to);
      this.note();
      for (const path of this.filesAt(to)) {
        this.note(from + path.slice(to.length));
        this.note(path);
      }
    };
    this.fs.mkdir = (path, mode) => {
      const folder = mkdir(path, mode);
      this.note();
      return folder;
    };
    this.fs.rmdir = (path) => {
      rmdir(path);
      this.note();
    };
  }
}
