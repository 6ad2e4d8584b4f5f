/** The files that have been opened as text: each one's undo history and draft, kept in step with the file. */
import { type ChangeSpec, type EditorState, Text, type TransactionSpec } from "@codemirror/state";
import type { Files } from "../../engine/types";
import { dropDraft, keepDraft, keptDrafts, newDraftName } from "./drafts";
import type { Reword } from "./identity";
import { freePath, isWithin, OWN_MODS, sameBytes } from "./paths";
import { encode, readTextFile, type TextFile } from "./text";

export interface Buffer {
  path: string;
  state: EditorState;
  lineEnd: string;
  /** The file as it was last read or written, as text and as bytes. */
  base: Text;
  bytes: Uint8Array | undefined;
  draftName: string;
}

export interface BufferHost {
  createState(path: string, text: string): EditorState;
  /** Makes a change that the user did not type. */
  change(buffer: Buffer, change: TransactionSpec): void;
  /** Two versions of a file met, and the one that is not in the buffer is now at `copy`. */
  keptBoth(path: string, copy: string): void;
}

export const isDirty = (buffer: Buffer) => !buffer.state.doc.eq(buffer.base);
const textOf = (text: string) => Text.of(text.split("\n"));

function difference(before: string, after: string, offset: number): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  let end = 0;
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: offset + start, to: offset + before.length - end, insert: after.slice(start, after.length - end) };
}

/** Small, so that the cursor stays where it was. */
function changesTo(doc: Text, text: string): ChangeSpec {
  const lines = text.split("\n");
  if (lines.length !== doc.lines) return difference(doc.toString(), text, 0);
  return lines.map((line, index) => difference(doc.line(index + 1).text, line, doc.line(index + 1).from));
}

export class Buffers {
  private readonly open = new Map<string, Buffer>();

  constructor(
    private readonly files: Files,
    private readonly host: BufferHost,
  ) {}

  find = (path: string) => this.open.get(path);
  within = (folder: string) => [...this.open.values()].filter((buffer) => isWithin(buffer.path, folder));
  dirty = (folder = "") => this.within(folder).filter(isDirty);

  /** Undefined if the file is missing or is not text. */
  load(path: string): Buffer | undefined {
    if (this.open.has(path)) return this.open.get(path);
    const read = readTextFile(this.files, path);
    return read && this.add(path, read, this.files.read(path));
  }

  private add(path: string, { text, lineEnd }: TextFile, bytes?: Uint8Array): Buffer {
    const state = this.host.createState(path, text);
    const buffer = { path, state, lineEnd, base: state.doc, bytes, draftName: newDraftName() };
    this.open.set(path, buffer);
    return buffer;
  }

  /** After each change to its text. */
  keep(buffer: Buffer): void {
    const { path, base, state, draftName } = buffer;
    if (!isDirty(buffer) || !isWithin(path, OWN_MODS)) dropDraft(this.files, draftName);
    else keepDraft(this.files, draftName, { version: 1, path, base: base.toString(), text: state.doc.toString() });
  }

  write(buffer: Buffer): void {
    this.follow(buffer);
    buffer.base = buffer.state.doc;
    buffer.bytes = encode(buffer.base.toString(), buffer.lineEnd);
    this.files.write(buffer.path, buffer.bytes);
    this.keep(buffer);
  }

  /** Takes up the drafts that an earlier visit left, and returns their buffers. */
  recover(): Buffer[] {
    for (const [name, { path, base, text }] of keptDrafts(this.files)) {
      const buffer = this.load(path) ?? this.add(path, { text: base, lineEnd: "\n" });
      if (buffer.state.doc.toString() !== text) {
        if (isDirty(buffer) || buffer.base.toString() !== base) this.keepBeside(path, encode(text, buffer.lineEnd));
        else this.setText(buffer, text);
      }
      this.keep(buffer);
      dropDraft(this.files, name);
    }
    return this.dirty();
  }

  /** Catches up with a file that something else has written or removed. */
  follow(buffer: Buffer): void {
    const bytes = this.files.read(buffer.path);
    if (sameBytes(bytes, buffer.bytes)) return;
    const read = readTextFile(this.files, buffer.path);
    const wasDirty = isDirty(buffer);
    buffer.bytes = bytes;
    if (!wasDirty && !read) return void this.open.delete(buffer.path);
    if (read) Object.assign(buffer, { base: textOf(read.text), lineEnd: read.lineEnd });
    if (read && !wasDirty) this.setText(buffer, read.text);
    else if (bytes && isDirty(buffer)) this.keepBeside(buffer.path, bytes);
    this.keep(buffer);
  }

  /** For files that have been copied or moved, and perhaps reworded on the way. History and drafts go with them. */
  move(from: string, to: string, reword: Reword = (text) => text): void {
    for (const buffer of this.within(from)) {
      this.open.delete(buffer.path);
      buffer.path = to + buffer.path.slice(from.length);
      this.open.set(buffer.path, buffer);
      buffer.bytes = this.files.read(buffer.path);
      buffer.base = textOf(reword(buffer.base.toString(), buffer.path));
      this.setText(buffer, reword(buffer.state.doc.toString(), buffer.path));
      this.keep(buffer);
    }
  }

  discard(folder: string): void {
    for (const buffer of this.within(folder)) {
      dropDraft(this.files, buffer.draftName);
      this.open.delete(buffer.path);
    }
  }

  private setText(buffer: Buffer, text: string): void {
    if (text !== buffer.state.doc.toString()) this.host.change(buffer, { changes: changesTo(buffer.state.doc, text) });
  }

  private keepBeside(path: string, bytes: Uint8Array): void {
    const copy = freePath(this.files, path.replace(/(\.[^./]+)?$/, "_other$1"));
    this.files.write(copy, bytes);
    this.host.keptBoth(path, copy);
  }
}
