/** Text, images and sounds, from the same readers that the game uses: see cli/web/reading.c. */
import type { Readers } from "./types";
import type { Calls, Wasm } from "./wasm";

type Name = Extract<keyof Calls, `page_read_${string}`>;

/** `enter` gives undefined once the engine has crashed. */
export function readersOf(wasm: Wasm, enter: (name: Name, path: string) => number | undefined): Readers {
  function read(name: Name, path: string): { bytes: Uint8Array<ArrayBuffer>; perUnit: number } {
    const address = enter(name, path);
    if (!address) throw new Error("cannot be read, as Rubble has stopped");
    const [data = 0, size = 0, perUnit = 0, failure] = new Uint32Array(wasm.HEAPU8.buffer, address, 4);
    const bytes = wasm.HEAPU8.slice(data, data + size);
    wasm._free(data);
    if (failure) throw new Error(wasm.UTF8ToString(failure));
    return { bytes, perUnit };
  }

  return {
    text: (path) => new TextDecoder("utf-8", { fatal: true }).decode(read("page_read_text", path).bytes),
    image(path) {
      const { bytes, perUnit } = read("page_read_image", path);
      return new ImageData(new Uint8ClampedArray(bytes.buffer), perUnit);
    },
    sound(path) {
      const { bytes, perUnit } = read("page_read_sound", path);
      return { frames: new Int16Array(bytes.buffer), rate: perUnit };
    },
  };
}
