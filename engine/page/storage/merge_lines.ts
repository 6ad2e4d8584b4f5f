/** Merges settings, scores and profiles, by the rules that engine/user/user_file.c follows under its lock. */

export function isMergedByLine(path: string): boolean {
  return ["settings.txt", "scores.txt", "profiles.txt"].includes(path);
}

function linesOf(data?: Uint8Array): string[] {
  return new TextDecoder().decode(data).split(/\r\n|\r|\n/).filter((line) => line.trim());
}

/** Each line under what identifies it: a setting's name, or else its whole text and how many like it came before. */
function entriesOf(data?: Uint8Array): Map<string, string> {
  const entries = new Map<string, string>();
  const seen = new Map<string, number>();
  for (const line of linesOf(data)) {
    const name = /^\s*("(?:\\.|[^"\\])*"|[^\s#;="][^#=]*)\s*=/.exec(line)?.[1]?.trim();
    const repeats = seen.get(line) ?? 0;
    seen.set(line, repeats + 1);
    entries.set(name && name !== "score" ? name : `#${repeats} ${line}`, line);
  }
  return entries;
}

function idsOf(line = ""): string[] {
  return line.replace(/^[^=]*=|#.*/g, "").split(",").map((id) => id.trim()).filter(Boolean);
}

function mergeModList(name: string, current?: string, before?: string, after?: string): string {
  const added = idsOf(after).filter((id) => !idsOf(before).includes(id));
  const kept = idsOf(current).filter((id) => idsOf(after).includes(id) || !idsOf(before).includes(id));
  return `${name} = ${[...new Set([...kept, ...added])].join(", ")}`.trim();
}

/** Makes in `current` the changes that led from `before` to `after`. */
export function mergeLines(current: Uint8Array | undefined, before: Uint8Array | undefined, after: Uint8Array) {
  const merged = entriesOf(current);
  const old = entriesOf(before);
  const changed = entriesOf(after);
  for (const [name, line] of old) if (!changed.has(name) && merged.get(name) === line) merged.delete(name);
  for (const [name, line] of changed) {
    if (line === old.get(name)) continue;
    merged.set(name, /^"?mods\./.test(name) ? mergeModList(name, merged.get(name), old.get(name), line) : line);
  }
  return new TextEncoder().encode([...merged.values()].map((line) => `${line}\n`).join(""));
}
