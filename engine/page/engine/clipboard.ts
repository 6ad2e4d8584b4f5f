/** A page may read the clipboard only as something is pasted, and may be refused the writing of it. */
export class Clipboard {
  private text = "";

  read(): string {
    return this.text;
  }

  write(text: string): void {
    this.text = text;
    navigator.clipboard?.writeText(text).catch(() => undefined);
  }

  notePasted(text: string): void {
    this.text = text;
  }
}
