/** From the browser's names for the places of keys to SDL's. */
const NAMES: Record<string, string> = {
  Enter: "Return", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\", Semicolon: ";",
  Quote: "'", Backquote: "`", Comma: ",", Period: ".", Slash: "/", IntlBackslash: "NonUSBackslash",
  ContextMenu: "Application", NumLock: "Numlock", NumpadDivide: "Keypad /", NumpadMultiply: "Keypad *",
  NumpadSubtract: "Keypad -", NumpadAdd: "Keypad +", NumpadDecimal: "Keypad .", NumpadEqual: "Keypad =",
  NumpadComma: "Keypad ,", ControlLeft: "Left Ctrl", ControlRight: "Right Ctrl", ShiftLeft: "Left Shift",
  ShiftRight: "Right Shift", AltLeft: "Left Alt", AltRight: "Right Alt", MetaLeft: "Left GUI", MetaRight: "Right GUI",
  IntlRo: "Key 135", IntlYen: "Key 137",
};

export const SHIFT = 0x1;
export const CTRL = 0x40;
const ALT = 0x100;
const GUI = 0x400;

export function keyName(code: string): string {
  return NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Numpad/, "Keypad ");
}

/** The character on the key in the player's layout, or 0. */
export function keySymbol(event: KeyboardEvent): number {
  const isCharacter = [...event.key].length === 1 && !event.code.startsWith("Numpad");
  return isCharacter ? (event.key.toLowerCase().codePointAt(0) ?? 0) : 0;
}

/** As SDL's bits. */
export function modifiers(event: KeyboardEvent | MouseEvent): number {
  const { shiftKey, ctrlKey, altKey, metaKey } = event;
  return (shiftKey ? SHIFT : 0) | (ctrlKey ? CTRL : 0) | (altKey ? ALT : 0) | (metaKey ? GUI : 0);
}
