/** One listener's mistake must not stop the game, or the other listeners. */
export function tellEach<Value>(listeners: ((value: Value) => void)[], value: Value): void {
  for (const listener of listeners) {
    try {
      listener(value);
    } catch (error) {
      reportError(error);
    }
  }
}
