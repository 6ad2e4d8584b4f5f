/** What the engine prints: to the browser's console, unless a command's caller is collecting it. */
export class Output {
  /** The last line on standard error, which says why when the engine gives up. */
  lastComplaint = "";
  private collected: { out: string; err: string } | undefined;

  print(line: string): void {
    if (this.collected) this.collected.out += `${line}\n`;
    else console.log(line);
  }

  complain(line: string): void {
    this.lastComplaint = line;
    if (this.collected) this.collected.err += `${line}\n`;
    else console.warn(line);
  }

  collect(act: () => void): { out: string; err: string } {
    const collected = (this.collected = { out: "", err: "" });
    try {
      act();
    } finally {
      this.collected = undefined;
    }
    return collected;
  }
}
