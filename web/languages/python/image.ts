// A copy of some spans of a memory. Each is its address, its length and then its bytes.
export type Image = Uint8Array<ArrayBuffer>;
export type Span = [start: number, end: number];

const HEADER_BYTES = 8;

export function copySpans(memory: Uint8Array, spans: Span[]): Image {
  const size = spans.reduce((sum, [start, end]) => sum + HEADER_BYTES + end - start, 0);
  const image = new Uint8Array(size);
  const headers = new DataView(image.buffer);
  let at = 0;
  for (const [start, end] of spans) {
    headers.setUint32(at, start);
    headers.setUint32(at + 4, end - start);
    image.set(memory.subarray(start, end), at + HEADER_BYTES);
    at += HEADER_BYTES + end - start;
  }
  return image;
}

export function writeBack(image: Image, memory: Uint8Array): void {
  const headers = new DataView(image.buffer, image.byteOffset);
  for (let at = 0; at < image.length;) {
    const [start, length] = [headers.getUint32(at), headers.getUint32(at + 4)];
    at += HEADER_BYTES;
    memory.set(image.subarray(at, (at += length)), start);
  }
}
