/** A file's bytes as text, and back again in the form that they had. */
import type { Files } from "../../engine/types";

export interface TextForm {
  encoding: "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";
  /** The byte order mark, or nothing. */
  mark: string;
  lineEnd: string;
}

export const PLAIN: TextForm = { encoding: "utf-8", mark: "", lineEnd: "\n" };

function decodeAs(encoding: TextForm["encoding"], bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Lines end in "\n". Undefined if the bytes are not text. */
export function decode(bytes: Uint8Array): { text: string; form: TextForm } | undefined {
  const opening = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  // Windows-1252 gives each byte a character of its own, so text in any older encoding comes back unchanged.
  const encodings: TextForm["encoding"][] =
    opening === 0xfffe ? ["utf-16le"] : opening === 0xfeff ? ["utf-16be"] : ["utf-8", "windows-1252"];
  for (const encoding of encodings) {
    const whole = decodeAs(encoding, bytes);
    if (whole === undefined || whole.includes("\0")) continue;
    const mark = whole.startsWith("\ufeff") ? "\ufeff" : "";
    const lineEnd = /\r\n?|\n/.exec(whole)?.[0] ?? "\n";
    return { text: whole.slice(mark.length).replace(/\r\n?/g, "\n"), form: { encoding, mark, lineEnd } };
  }
  return undefined;
}

export function encode(text: string, { encoding, mark, lineEnd }: TextForm = PLAIN): Uint8Array {
  const whole = mark + text.replaceAll("\n", lineEnd);
  const utf8 = new TextEncoder();
  if (encoding === "utf-8") return utf8.encode(whole);
  if (encoding === "windows-1252") {
    const characters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
    const bytesOf = (char: string) => (characters.includes(char) ? [characters.indexOf(char)] : [...utf8.encode(char)]);
    return Uint8Array.from([...whole].flatMap(bytesOf));
  }
  const units = new DataView(new ArrayBuffer(2 * whole.length));
  for (let at = 0; at < whole.length; at++) units.setUint16(2 * at, whole.charCodeAt(at), encoding === "utf-16le");
  return new Uint8Array(units.buffer);
}

export function readText(files: Files, path: string): string | undefined {
  const bytes = files.kind(path) === "file" ? files.read(path) : undefined;
  return bytes && decode(bytes)?.text;
}

export function readJson(files: Files, path: string): unknown {
  try {
    return JSON.parse(readText(files, path) ?? "");
  } catch {
    return undefined;
  }
}

/** Leaves the file alone unless the text changes. */
export function rewrite(files: Files, path: string, change: (text: string) => string): void {
  const bytes = files.read(path);
  const before = bytes && decode(bytes);
  if (!before) return;
  const text = change(before.text);
  if (text !== before.text) files.write(path, encode(text, before.form));
}
