/** An entry's help, as it is shown. */
import { el } from "../dom";
import { type Entry, paramText } from "./entry";

const prose = (text: string) => text.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));
const typeText = (type?: string) => (type ? el("span", { class: "ed-type" }, type) : "");

/** Given the parameter that is being typed, it speaks of that one alone. */
export function card(entry: Entry, params = entry.params, current?: Entry): HTMLElement {
  const head = el("div", { class: "ed-card-head" }, el("b", {}, entry.name));
  if (params) {
    const names = params.map((param) => el(param === current ? "mark" : "span", {}, paramText(param)));
    head.append("(", ...names.flatMap((name, index) => (index ? [", ", name] : [name])), ")");
    const results = entry.returns?.map(({ type }) => type).join(", ");
    if (results) head.append(" → ", typeText(results));
  } else {
    head.append(" ", typeText(entry.type));
  }
  const notes = current ? [current] : [...(params ?? []), ...(entry.returns ?? [])].filter(({ help }) => help);
  const noteOf = ({ name, type, help }: Entry) =>
    el("p", { class: "ed-card-note" }, el("code", {}, name), " ", typeText(type), " ", ...prose(help ?? ""));
  return el(
    "div",
    { class: "ed-card" },
    head,
    entry.help ? el("p", {}, ...prose(entry.help)) : "",
    ...notes.filter(({ type, help }) => type || help).map(noteOf),
  );
}
