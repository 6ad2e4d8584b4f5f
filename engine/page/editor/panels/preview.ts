/** A file that is not text: an image to see, or a sound to hear. */
import type { Files, Sound } from "../../engine/types";
import { button, el } from "../dom";
import { idOf } from "../files/identity";
import { extensionOf, IMAGE_EXTENSIONS, lastName, MEDIA_EXTENSIONS } from "../files/paths";

const BARS = 180;
const FULL_SCALE = 32768;
/** Browsers refuse a buffer with a rate that they think odd, so the speed of playing makes up the difference. */
const BUFFER_RATE = 44100;

export const isMedia = (path: string) => MEDIA_EXTENSIONS.includes(extensionOf(path));

function imageView(image: ImageData, label: string): Node[] {
  const { width, height } = image;
  const canvas = el("canvas", { "class": "ed-picture", "role": "img", "aria-label": label });
  Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
  canvas.style.width = `${width * Math.max(1, Math.floor(256 / Math.max(width, height)))}px`;
  return [canvas, el("p", {}, `${width} × ${height} pixels`)];
}

function waveform({ frames }: Sound): HTMLCanvasElement {
  const canvas = el("canvas", { class: "ed-wave", width: String(4 * BARS), height: "200" });
  const pen = canvas.getContext("2d");
  const perBar = frames.length / BARS;
  for (let bar = 0; pen && bar < BARS; bar++) {
    const stretch = frames.subarray(bar * perBar, (bar + 1) * perBar);
    const peak = stretch.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0) / FULL_SCALE;
    pen.fillStyle = "#6fe3ff";
    pen.fillRect(4 * bar, 99 - 98 * peak, 2, 2 + 196 * peak);
  }
  return canvas;
}

function bufferOf({ frames }: Sound): AudioBuffer {
  const buffer = new AudioBuffer({ numberOfChannels: 2, length: frames.length / 2, sampleRate: BUFFER_RATE });
  for (const side of [0, 1]) {
    buffer.getChannelData(side).forEach((_, at, samples) => (samples[at] = frames[2 * at + side]! / FULL_SCALE));
  }
  return buffer;
}

let speakers: AudioContext | undefined;
let playing: AudioBufferSourceNode | undefined;

export const stopListening = () => playing?.stop();

function listenButton(sound: Sound): HTMLElement {
  const listen = button({ label: "Listen", act }, { class: "ed-main" });
  function act(): void {
    if (playing) return stopListening();
    speakers ??= new AudioContext();
    playing = new AudioBufferSourceNode(speakers, { buffer: bufferOf(sound), playbackRate: sound.rate / BUFFER_RATE });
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

function soundView(sound: Sound): Node[] {
  const seconds = sound.frames.length / 2 / sound.rate;
  return [waveform(sound), el("p", {}, `${seconds.toFixed(2)} seconds`), listenButton(sound)];
}

function mediaView({ readAs }: Files, path: string, inner: string): Node[] {
  const kind = IMAGE_EXTENSIONS.includes(extensionOf(path)) ? "image" : "sound";
  const name = idOf(lastName(path).replace(/\.\w+$/, ""));
  const useAs = (as: string) => el("code", {}, `game.define("${as}", "${name}", { file = ${JSON.stringify(inner)} })`);
  const use = useAs(kind);
  try {
    return [...(kind === "image" ? imageView(readAs.image(path), lastName(path)) : soundView(readAs.sound(path))), use];
  } catch (error) {
    const { message } = error as Error;
    const problem = el("p", {}, `${inner}: ${message}`);
    if (!message.includes("the limit for a sound")) return [problem];
    return [problem, el("p", {}, "It can play as music:"), useAs("rubble:music")];
  }
}

/** `inner` is its path in its mod. */
export function previewPanel(files: Files, path: string, inner: string): HTMLElement {
  const size = () => el("p", {}, `${files.read(path)?.length.toLocaleString("en")} bytes`);
  const view = isMedia(path) ? mediaView(files, path, inner) : [size()];
  return el("div", { class: "ed-preview", tabindex: "-1" }, ...view);
}
