/** Reads what tools/page/pack.js put in the page: gzip, as text in base 85. */

const FIRST_DIGIT = "(".charCodeAt(0);
const SKIPPED = "<".charCodeAt(0);
const CHUNK_DIGITS = 5 << 16;

function decode(text: string): Uint8Array<ArrayBuffer> {
  const digits = new TextEncoder().encode(text);
  const words = new DataView(new ArrayBuffer(Math.floor(digits.length / 5) * 4));
  for (let from = 0, to = 0; to < words.byteLength; to += 4) {
    let word = 0;
    for (const end = from + 5; from < end; from++) {
      const digit = digits[from] as number;
      word = (Math.imul(word, 85) + digit - FIRST_DIGIT - (digit > SKIPPED ? 1 : 0)) | 0;
    }
    words.setInt32(to, word);
  }
  return new Uint8Array(words.buffer);
}

function find(name: string): { text: string; size: number } {
  const element = document.getElementById(`payload-${name}`);
  return { text: element?.textContent ?? "", size: Number(element?.dataset.bytes) };
}

export function packed(name: "program"): Uint8Array {
  const { text, size } = find(name);
  return decode(text).subarray(0, size);
}

/** `onProgress` is told a share from 0 to 1. It rejects if the page is damaged or cut short. */
export async function unpack(
  name: "wasm" | "data",
  onProgress?: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const { text, size } = find(name);
  let at = 0;
  const chunks = new ReadableStream<BufferSource>({
    pull(controller) {
      if (at >= text.length) return controller.close();
      controller.enqueue(decode(text.slice(at, at + CHUNK_DIGITS)).subarray(0, size - (at / 5) * 4));
      at += CHUNK_DIGITS;
      onProgress?.(Math.min(1, at / text.length));
    },
  });
  const unpacked = chunks.pipeThrough(new DecompressionStream("gzip"));
  try {
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  } catch {
    throw new Error("This page is damaged or cut short. Get a new copy of it.");
  }
}

/** The files in the "data" payload, with paths such as "scripts/lib/mod.lua". They share its memory. */
export function* dataFiles(bytes: Uint8Array): Iterable<[string, Uint8Array]> {
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))) as [string, number][];
  for (const [path, size] of index) yield [path, bytes.subarray(at, (at += size))];
}
