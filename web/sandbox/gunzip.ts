export async function gunzip(pieces: Uint8Array<ArrayBuffer>[]): Promise<ArrayBuffer> {
  // Not through a Blob, whose bytes would go to the browser's own process and back.
  const packed = new ReadableStream<BufferSource>({
    start(stream) {
      for (const piece of pieces) stream.enqueue(piece);
      stream.close();
    },
  });
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
