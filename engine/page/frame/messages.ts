/** Word from the page itself, over the game. Good news goes by itself; trouble stays until it is closed. */
import { byId, element, focusGame } from "./dom";
import { icon } from "./icons";

const GOOD_NEWS_MS = 5000;
const MOST_SHOWN = 3;
const LONGEST_TEXT = 600;

export function say(text: string, tone: "good" | "trouble" = "good"): HTMLElement {
  const close = element("button", { type: "button", title: "Close" }, icon("close"));
  const message = element("div", { className: `message ${tone}` });
  message.append(element("p", {}, text.slice(0, LONGEST_TEXT)), close);
  close.onclick = () => {
    message.remove();
    focusGame();
  };
  const list = byId("messages");
  list.append(message);
  if (list.children.length > MOST_SHOWN) list.firstElementChild?.remove();
  if (tone === "good") setTimeout(() => message.remove(), GOOD_NEWS_MS);
  return message;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

/** Does something that the user asked for. If it fails, says so after `heading`. */
export async function attempt(heading: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    say(`${heading}: ${reasonOf(error)}`, "trouble");
  }
}
