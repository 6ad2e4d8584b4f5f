/** Fills in engine/page/index.html. */

export const MOST_BYTES = 4_000_000;

function fill(template, mark, text) {
  const pieces = template.split(mark);
  if (pieces.length !== 2) throw new Error(`the template must have ${mark} once`);
  return pieces.join(text);
}

/** Either of these would change where the browser ends the element. */
function element(tag, attributes, text) {
  const found = text.match(new RegExp(`</${tag}|<!--`, "i"));
  if (found) throw new Error(`a ${tag} holds ${found[0]}, in: ${text.slice(found.index, found.index + 60)}`);
  return `<${tag}${attributes}>${text}</${tag}>`;
}

/** `wasm`, `data` and `program` are whole elements. Throws if the page is over the limit. */
export function assemble(template, parts) {
  const body = [
    element("script", ' type="text/plain" id="licences"', parts.licences),
    parts.wasm,
    parts.data,
    parts.program,
    element("script", "", parts.boot),
  ];
  const styled = fill(template, "<!-- style -->", element("style", "", parts.style));
  const page = fill(styled, "<!-- program -->", body.join("\n"));
  const size = (text) => Buffer.byteLength(text).toLocaleString("en");
  const shares = Object.entries(parts).map(([name, text]) => `${name} ${size(text)}`);
  const summary = `${size(page)} bytes of the ${MOST_BYTES.toLocaleString("en")} allowed (${shares.join(", ")})`;
  if (Buffer.byteLength(page) > MOST_BYTES) throw new Error(`it is too big: ${summary}`);
  return { page, summary };
}
