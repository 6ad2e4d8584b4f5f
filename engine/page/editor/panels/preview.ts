/** A file that is not text: an image to see, or a sound to hear. */
import type { Engine } from "../../engine/types";
import { button, el } from "../dom";
import { idOf } from "../files/identity";
import { extensionOf, IMAGE_EXTENSIONS, lastName, MEDIA_EXTENSIONS, removePath, SCRATCH } from "../files/paths";
import { encode } from "../files/text";
import { readAiff } from "./aiff";

const SHOWING_GAME = `
game.field { background = "#0c1120" }
game.define("image", "it", { file = "it.ppm", smooth = false })
game.define("entity", "it", { image = "it", mask = true })
game.on("start", function()
  local it = game.spawn("it", { x = game.width / 2, y = game.height / 2 })
  it.scale = 340 / it.radius
end)`;

export const isMedia = (path: string) => MEDIA_EXTENSIONS.includes(extensionOf(path));

/** No browser reads PPM, so the engine takes a picture of it. */
function pictureOfPpm(engine: Engine, ppm: Uint8Array): Uint8Array {
  const { files } = engine;
  const folder = `${SCRATCH}/picture`;
  files.write(`${folder}/mod.lua`, encode('return { id = "picture", kind = "game" }'));
  files.write(`${folder}/init.lua`, encode(SHOWING_GAME));
  files.write(`${folder}/it.ppm`, ppm);
  engine.run(["run", folder, "--ticks", "1", "--screenshot", `${folder}.png`]);
  const png = files.read(`${folder}.png`) ?? new Uint8Array();
  for (const path of [folder, `${folder}.png`]) removePath(files, path);
  return png;
}

async function imageView(engine: Engine, path: string, bytes: Uint8Array): Promise<(Node | string)[]> {
  const isPpm = extensionOf(path) === "ppm";
  const shown = isPpm ? pictureOfPpm(engine, bytes) : bytes;
  const bitmap = await createImageBitmap(new Blob([shown.slice()]));
  const { width, height } = bitmap;
  const canvas = el("canvas", { "class": "ed-picture", "role": "img", "aria-label": lastName(path) });
  Object.assign(canvas, { width, height }).getContext("2d")?.drawImage(bitmap, 0, 0);
  canvas.style.width = `${width * Math.max(1, Math.floor(256 / Math.max(width, height)))}px`;
  return [canvas, isPpm ? "" : el("p", {}, `${width} × ${height} pixels`)];
}

function waveform(sound: AudioBuffer): HTMLCanvasElement {
  const canvas = el("canvas", { class: "ed-wave", width: "720", height: "200" });
  const pen = canvas.getContext("2d");
  const samples = sound.getChannelData(0);
  const perBar = samples.length / 180;
  for (let bar = 0; pen && bar < 180; bar++) {
    const stretch = samples.subarray(bar * perBar, (bar + 1) * perBar);
    const peak = stretch.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    pen.fillStyle = "#6fe3ff";
    pen.fillRect(4 * bar, 99 - 98 * peak, 2, 2 + 196 * peak);
  }
  return canvas;
}

let speakers: AudioContext | undefined;
let playing: AudioBufferSourceNode | undefined;

export const stopListening = () => playing?.stop();

function listenButton(sound: AudioBuffer): HTMLElement {
  const listen = button({ label: "Listen", act }, { class: "ed-main" });
  function act(): void {
    if (playing) return stopListening();
    speakers ??= new AudioContext();
    playing = new AudioBufferSourceNode(speakers, { buffer: sound });
    playing.connect(speakers.destination);
    playing.onended = () => {
      playing = undefined;
      listen.textContent = "Listen";
    };
    playing.start();
    listen.textContent = "Stop";
  }
  return listen;
}

async function soundView(path: string, bytes: Uint8Array): Promise<Node[]> {
  const decode = () => new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes.slice().buffer);
  const sound = extensionOf(path).startsWith("aif") ? readAiff(bytes) : await decode();
  return [waveform(sound), el("p", {}, `${sound.duration.toFixed(2)} seconds`), listenButton(sound)];
}

/** `inner` is its path in its mod. */
export function previewPanel(engine: Engine, path: string, inner: string): HTMLElement {
  const bytes = engine.files.read(path) ?? new Uint8Array();
  const panel = el("div", { class: "ed-preview", tabindex: "-1" });
  if (!isMedia(path)) {
    panel.append(el("p", {}, `${bytes.length.toLocaleString("en")} bytes that are not text.`));
    return panel;
  }
  const kind = IMAGE_EXTENSIONS.includes(extensionOf(path)) ? "image" : "sound";
  const name = idOf(lastName(path).replace(/\.\w+$/, ""));
  const use = el("code", {}, `game.define("${kind}", "${name}", { file = ${JSON.stringify(inner)} })`);
  (kind === "image" ? imageView(engine, path, bytes) : soundView(path, bytes)).then(
    (view) => panel.append(...view, use),
    () => panel.append(el("p", {}, `This browser cannot read this ${kind}. The game may be able to.`), use),
  );
  return panel;
}
