/** When two tabs change one file at once, both versions are stored. This makes one file of them, or two. */
import { stampOf, type Database, type Key, type StoredFile } from "./database";
import { isMergedByLine, mergeLines } from "./merge_lines";

/** A save or a replay goes among the older ones, as engine/user/shelf.h has it. Anything else stays beside itself. */
function placeForLoser(path: string, taken: Set<string>): string {
  const shelf = /^(saves|replays)\/(?:older\/(.+)\.\d+|([^/]+))\.(save|replay)$/.exec(path);
  if (shelf) {
    const stem = `${shelf[1]}/older/${shelf[2] ?? shelf[3]}.`;
    const numbers = [...taken].map((other) => (other.startsWith(stem) && parseInt(other.slice(stem.length))) || 0);
    return `${stem}${numbers.reduce((a, b) => Math.max(a, b), 0) + 1}.${shelf[4]}`;
  }
  for (let number = 1; ; number++) {
    const place = path.replace(/(\.[^./]+)?$/, (ending) => `-other-tab${number > 1 ? `-${number}` : ""}${ending}`);
    if (!taken.has(place)) return place;
  }
}

/** A version that is behind knows only its own last change, so that is laid over the one that is ahead. */
function mergeVersions(versions: StoredFile[]): StoredFile {
  versions.sort((a, b) => b.generation - a.generation || a.written - b.written);
  const merged = versions.reduce((ahead, behind) => ({
    ...ahead,
    data: mergeLines(ahead.data, behind.before, behind.data),
  }));
  return { ...merged, generation: merged.generation + 1 };
}

function racedPaths(keys: Key[]): Set<string> {
  return new Set(keys.filter(([path], index) => path === keys[index - 1]?.[0]).map(([path]) => path));
}

/** Leaves one record for each path. Returns the paths of the copies that it had to make. */
export async function settleRaces(database: Database): Promise<string[]> {
  const look = database.transaction("files");
  const [seen] = await Promise.all([look.store.getAllKeys(), look.done]);
  if (!racedPaths(seen).size) return [];
  const { store, done } = database.transaction("files", "readwrite");
  const put = (path: string, file: StoredFile) => store.put(file, [path, stampOf(path, file.data)]);
  const copies: string[] = [];
  const settle = async () => {
    const keys = await store.getAllKeys();
    const taken = new Set(keys.map(([path]) => path));
    for (const path of racedPaths(keys)) {
      const range = IDBKeyRange.bound([path], [path, []]);
      const versions = await store.getAll(range);
      await store.delete(range);
      const kept = isMergedByLine(path) ? [mergeVersions(versions)] : versions.sort((a, b) => b.written - a.written);
      for (const [index, file] of kept.entries()) {
        const place = index ? placeForLoser(path, taken) : path;
        if (index) copies.push(place);
        taken.add(place);
        await put(place, file);
      }
    }
  };
  await Promise.all([settle(), done]);
  return copies;
}
