/** The layout in IndexedDB. It is a stored format: see docs/formats.md. */
import { openDB, type DBSchema, type IDBPDatabase } from "idb";

const NAME = "rubble";
const VERSION = 1;

/**
 * The path is relative to HOME. With the stamp in the key, a tab can replace the version that it knows without first
 * reading, as a closing tab must, and yet never overwrites a version that it has not seen.
 */
export type Key = [path: string, stamp: string];

export interface StoredFile {
  data: Uint8Array;
  /** In milliseconds since 1970. */
  written: number;
  /** One more than that of the version that it was made from. */
  generation: number;
  /** That version's data, for the files that are merged by line. */
  before?: Uint8Array;
}

interface Schema extends DBSchema {
  files: { key: Key; value: StoredFile };
}

export type Database = IDBPDatabase<Schema>;

/** `onLost` is called if the browser clears it, or another page needs it closed. */
export async function openDatabase(onLost: () => void): Promise<Database> {
  const database = await openDB<Schema>(NAME, VERSION, {
    upgrade: (fresh) => fresh.createObjectStore("files"),
    terminated: onLost,
    blocking() {
      database.close();
      onLost();
    },
  });
  return database;
}

/** Equal for equal data. */
export function stampOf(path: string, data: Uint8Array): string {
  // Saves and replays may be large and are written often, but they end with a checksum of the rest.
  const telling = /^(saves|replays)\//.test(path) ? data.subarray(-64) : data;
  let first = 1;
  let second = 1;
  for (let at = 0; at < telling.length; at++) {
    first = Math.imul(first ^ (telling[at] as number), 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ first, 0x2c1b3c6d);
  }
  return [data.length, first >>> 0, second >>> 0].map((part) => part.toString(36)).join("-");
}
