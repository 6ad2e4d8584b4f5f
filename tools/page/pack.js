/** Turns files into text for the page. engine/page/payload.ts turns them back. */
import { gzipSync } from "node:zlib";

// Printable ASCII survives any host, charset and line ending. With no "<", it can neither end nor escape its element.
const DIGITS = Array.from({ length: 86 }, (_, i) => "(".charCodeAt(0) + i).filter((code) => code !== "<".charCodeAt(0));

/** Five digits for each four bytes, the last four padded with zeros. */
function base85(bytes) {
  const words = Math.ceil(bytes.length / 4);
  const padded = Buffer.concat([bytes], words * 4);
  const text = Buffer.alloc(words * 5);
  for (let i = 0; i < words; i++) {
    let word = padded.readUInt32BE(i * 4);
    for (let place = 4; place >= 0; place--) {
      text[i * 5 + place] = DIGITS[word % 85];
      word = Math.floor(word / 85);
    }
  }
  return text.toString("ascii");
}

export function payloadElement(name, bytes) {
  const packed = gzipSync(bytes, { level: 9, memLevel: 9 });
  return `<script type="text/plain" id="payload-${name}" data-bytes="${packed.length}">${base85(packed)}</script>`;
}

/** Of [path, bytes] pairs: a line of JSON with each path and size, and then the contents. */
export function archive(files) {
  const index = JSON.stringify(files.map(([path, bytes]) => [path, bytes.length]));
  return Buffer.concat([Buffer.from(`${index}\n`), ...files.map(([, bytes]) => bytes)]);
}
