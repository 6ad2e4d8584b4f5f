/** SDL reads the pads itself, and does not expect the asking to throw, as it does in a frame that may not have them. */
export function allowForRefusedGamepads(): void {
  try {
    navigator.getGamepads();
  } catch {
    navigator.getGamepads = () => [];
  }
}
