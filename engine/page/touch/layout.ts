/** Which of a game's actions go on the stick, and in what order the rest become buttons. */
import type { Action } from "../engine/types";

export const DIRECTIONS = {
  left: { x: -1, y: 0, names: ["leftx-", "dpleft", "left", "a"] },
  right: { x: 1, y: 0, names: ["leftx+", "dpright", "right", "d"] },
  up: { x: 0, y: -1, names: ["lefty-", "dpup", "up", "w"] },
  down: { x: 0, y: 1, names: ["lefty+", "dpdown", "down", "s"] },
};

export type Direction = keyof typeof DIRECTIONS;

export interface Layout {
  stick: Map<Direction, Action>;
  /** The most important first. */
  buttons: Action[];
}

function has(declared: string[], name: string | undefined): boolean {
  return declared.some((other) => other.toLowerCase() === name);
}

/** Games put what matters most under the thumb on a pad, or under the largest key. Ties keep the order declared. */
function importance(action: Action): number {
  return Number(has(action.pad, "a")) + Number(has(action.keys, "space"));
}

export function layOut(actions: Action[]): Layout {
  const stick = new Map<Direction, Action>();
  const free = new Set(actions);
  const claim = (kind: "pad" | "keys", choice: number) => {
    for (const direction of Object.keys(DIRECTIONS) as Direction[]) {
      const action = [...free].find((action) => has(action[kind], DIRECTIONS[direction].names[choice]));
      if (!action || stick.has(direction)) continue;
      stick.set(direction, action);
      free.delete(action);
    }
  };
  claim("pad", 0);
  claim("pad", 1);
  claim("keys", 2);
  // Beside arrows, a letter is more likely S for "shield" than for "down".
  const hasKey = (key: string) => actions.some((action) => has(action.keys, key));
  if (!stick.size && ((hasKey("a") && hasKey("d")) || (hasKey("w") && hasKey("s")))) claim("keys", 3);
  return { stick, buttons: [...free].sort((a, b) => importance(b) - importance(a)) };
}
