/** A parcel in an address's fragment. It is a stored format: see docs/formats.md. */
import { gzipSync, unzipSync, zipSync } from "fflate";
import { fromBase64, toBase64 } from "./base64";
import type { Parcel } from "./parcel";

const PREFIX = "#mod=";
const VERSION = 1;
const LONGEST_FRAGMENT = 32_000;
const MOST_BYTES = 2 ** 20;
const MOST_MODS = 64;
const MOST_FILES = 1000;
/** Small, so that little is ever unpacked beyond the limit. */
const CHUNK_BYTES = 512;

const DAMAGED = "it is cut short or damaged. Ask for it again, or for the exported file.";
const TOO_LARGE = "it holds more than a link may. Ask for the exported file.";

interface Index {
  title: string;
  mods: { id: string; files?: [path: string, size: number][] }[];
}

export function isLink(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** Undefined if it does not fit. The files are compressed together, which is far smaller than their zips. */
export function writeLink({ title, mods }: Parcel): string | undefined {
  const index: Index = { title, mods: [] };
  const contents: Uint8Array[] = [];
  let bytes = 0;
  for (const { id, zip } of mods) {
    const filter = (file: { name: string; originalSize: number }) =>
      !file.name.endsWith("/") && (bytes += file.originalSize) <= MOST_BYTES;
    const files = zip && Object.entries(unzipSync(zip, { filter }));
    index.mods.push({ id, files: files?.map(([path, data]) => [path, data.length]) });
    contents.push(...(files ?? []).map(([, data]) => data));
  }
  const head = new TextEncoder().encode(`${JSON.stringify(index)}\n`);
  if (head.length + bytes > MOST_BYTES || mods.length > MOST_MODS || contents.length > MOST_FILES) return undefined;
  const packed = toBase64(gzipSync(join([head, ...contents]), { level: 9, mtime: 0 }));
  const fragment = `${PREFIX}${VERSION}.${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return fragment.length <= LONGEST_FRAGMENT ? fragment : undefined;
}

function join(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) whole.set(part, (at += part.length) - part.length);
  return whole;
}

/** By the browser's own gzip, which checks the sum. Undefined once it passes the limit. */
async function unpack(packed: Uint8Array<ArrayBuffer>): Promise<Uint8Array | undefined> {
  let at = 0;
  const source = new ReadableStream<BufferSource>({
    pull: (into) => (at < packed.length ? into.enqueue(packed.subarray(at, (at += CHUNK_BYTES))) : into.close()),
  });
  const reader = source.pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts: Uint8Array[] = [];
  for (let bytes = 0; bytes <= MOST_BYTES; ) {
    const { value } = await reader.read();
    if (!value) return join(parts);
    parts.push(value);
    bytes += value.length;
  }
  return undefined;
}

/** Undefined past a limit. Throws if anything is not of the shape that `Index` says. The engine judges the paths. */
function parse(content: Uint8Array): Parcel | undefined {
  let at = content.indexOf("\n".charCodeAt(0)) + 1;
  const index = JSON.parse(new TextDecoder().decode(content.subarray(0, at))) as Index;
  const fileCount = index.mods.flatMap((mod) => mod.files ?? []).length;
  if (index.mods.length > MOST_MODS || fileCount > MOST_FILES) return undefined;
  const expect = (holds: unknown) => {
    if (!holds) throw new TypeError();
  };
  const mods = index.mods.map(({ id, files }) => {
    expect(typeof id === "string");
    const entries = files?.map(([path, size]) => {
      expect(typeof path === "string" && Number.isInteger(size) && size >= 0);
      return [path, content.subarray(at, (at += size))];
    });
    return { id, zip: entries && zipSync(Object.fromEntries(entries), { level: 0 }) };
  });
  expect(typeof index.title === "string" && mods.length && at === content.length);
  return { title: index.title, mods, flags: ["--play"] };
}

/** Rejects with a reason to show. */
export async function readLink(fragment: string): Promise<Parcel> {
  if (fragment.length > LONGEST_FRAGMENT) throw new Error(TOO_LARGE);
  // What follows may be the full stop or bracket of the sentence that the link was in.
  const [, version, text = ""] = /^(\d+)\.([\w-]*)/.exec(fragment.slice(PREFIX.length)) ?? [];
  if (Number(version) > VERSION) throw new Error(`it is from a newer Rubble (format ${Number(version)}).`);
  let parcel: Parcel | undefined;
  try {
    const content = await unpack(fromBase64(text.replaceAll("-", "+").replaceAll("_", "/")));
    parcel = content && parse(content);
  } catch {
    throw new Error(DAMAGED);
  }
  if (!parcel) throw new Error(TOO_LARGE);
  return parcel;
}
