/** A file as text. The editor writes UTF-8, with the line ends that the file had. */
import type { Files } from "../../engine/types";

export interface TextFile {
  /** Its lines end in "\n". */
  text: string;
  lineEnd: string;
}

/** Undefined if it is missing or is not text. */
export function readTextFile(files: Files, path: string): TextFile | undefined {
  try {
    const whole = files.readAs.text(path);
    return { text: whole.replace(/\r\n?/g, "\n"), lineEnd: /\r\n?|\n/.exec(whole)?.[0] ?? "\n" };
  } catch {
    return undefined;
  }
}

export const readText = (files: Files, path: string) => readTextFile(files, path)?.text;
export const encode = (text: string, lineEnd = "\n") => new TextEncoder().encode(text.replaceAll("\n", lineEnd));

export function convertFromWindows(files: Files, path: string): void {
  files.write(path, encode(new TextDecoder("windows-1252").decode(files.read(path))));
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
  const before = readTextFile(files, path);
  if (!before) return;
  const text = change(before.text);
  if (text !== before.text) files.write(path, encode(text, before.lineEnd));
}
