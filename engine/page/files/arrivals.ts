/** Finds the files in what was dropped or picked, and refuses too much before any of it is read. */

/** As for a mod on the desktop. */
const MOST_BYTES = 256 * 2 ** 20;
const MOST_ENTRIES = 10_000;
const MOST_DEPTH = 64 + 16;

type Handle = FileSystemFileHandle | { kind: "directory"; name: string; values(): AsyncIterable<Handle> };
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle> };

/** One file, or one folder. */
export class Arrival {
  /** By paths that begin with its name. */
  readonly files = new Map<string, File>();
  private bytes = 0;
  private folders = 0;

  constructor(readonly name: string, readonly isFolder: boolean) {}

  add(path: string, file: File): this {
    this.files.set(path, file);
    this.bytes += file.size;
    if (this.bytes > MOST_BYTES) throw new Error(`it is over the limit of ${MOST_BYTES / 2 ** 20} MB`);
    if (this.files.size > MOST_ENTRIES) throw new Error("it has over 10,000 files, which is the limit");
    return this;
  }

  private addFolder(path: string): void {
    if (++this.folders > MOST_ENTRIES || path.split("/").length > MOST_DEPTH) {
      throw new Error("it has more folders, or deeper ones, than a mod may");
    }
  }

  async addHandle(handle: Handle, path: string): Promise<void> {
    if (handle.kind === "file") return void this.add(path, await handle.getFile());
    this.addFolder(path);
    for await (const inner of handle.values()) {
      if (!inner.name.startsWith(".")) await this.addHandle(inner, `${path}/${inner.name}`);
    }
  }

  async addEntry(entry: FileSystemEntry, path: string): Promise<void> {
    if (entry.isFile) {
      this.add(path, await new Promise((found, failed) => (entry as FileSystemFileEntry).file(found, failed)));
      return;
    }
    this.addFolder(path);
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const readSome = () => new Promise<FileSystemEntry[]>((found, failed) => reader.readEntries(found, failed));
    for (let some = await readSome(); some.length; some = await readSome()) {
      for (const inner of some) if (!inner.name.startsWith(".")) await this.addEntry(inner, `${path}/${inner.name}`);
    }
  }
}

/** Something that has come, but has not yet been looked into. */
export interface Offer {
  name: string;
  gather(): Promise<Arrival>;
}

export function offerOfFile(file: File): Offer {
  return { name: file.name, gather: async () => new Arrival(file.name, false).add(file.name, file) };
}

export function offerOfPickedFolder(files: File[]): Offer {
  const name = files[0]?.webkitRelativePath.split("/")[0] ?? "";
  const gather = async () => files
    .filter((file) => !file.webkitRelativePath.includes("/."))
    .reduce((arrival, file) => arrival.add(file.webkitRelativePath, file), new Arrival(name, true));
  return { name, gather };
}

/** Call it during the drop's event, after which the browser takes the items back. */
export function offersOfDrop(transfer: DataTransfer): Offer[] {
  return [...transfer.items].flatMap((item: Item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (!entry?.isDirectory) return file ? [offerOfFile(file)] : [];
    // In a local file, Chromium cannot read a folder's entries. It has handles instead, which other browsers lack.
    const handle = location.protocol === "file:" ? item.getAsFileSystemHandle?.() : undefined;
    const gather = async () => {
      const arrival = new Arrival(entry.name, true);
      await (handle ? arrival.addHandle(await handle, entry.name) : arrival.addEntry(entry, entry.name));
      return arrival;
    };
    return [{ name: entry.name, gather }];
  });
}
