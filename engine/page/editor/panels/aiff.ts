/** Plain AIFF, which the game plays and most browsers do not. */

export function readAiff(bytes: Uint8Array): AudioBuffer {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (at: number) => String.fromCharCode(...bytes.subarray(at, at + 4));
  const chunks = new Map<string, number>();
  for (let at = 12; at + 8 <= bytes.length; at += 8 + 2 * Math.ceil(view.getUint32(at + 4) / 2)) {
    chunks.set(word(at), at + 8);
  }
  const [common, sound] = [chunks.get("COMM"), chunks.get("SSND")];
  if (word(8) !== "AIFF" || !common || !sound) throw new Error("It is not plain AIFF.");
  const numberOfChannels = view.getUint16(common);
  const width = Math.ceil(view.getUint16(common + 6) / 8);
  const start = sound + 8 + view.getUint32(sound);
  const length = Math.min(view.getUint32(common + 2), Math.floor((bytes.length - start) / width / numberOfChannels));
  // The rate is an 80-bit float.
  const sampleRate = view.getUint32(common + 10) * 2 ** (view.getUint16(common + 8) - 16383 - 31);
  const buffer = new AudioBuffer({ numberOfChannels, length, sampleRate });
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let frame = 0; frame < length; frame++) {
      const at = start + (frame * numberOfChannels + channel) * width;
      samples[frame] = width === 1 ? view.getInt8(at) / 128 : view.getInt16(at) / 32768;
    }
  }
  return buffer;
}
