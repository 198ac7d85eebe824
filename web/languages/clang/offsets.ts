// A stack as addr2line takes it. A browser counts from the module's start, and addr2line from that
// of its code.
const CODE_SECTION = 10;

Error.stackTraceLimit = 30; // the user's frame may lie below many of the library's

function startOfCode(module: Uint8Array): number {
  for (let at = 8; ;) {
    const id = module[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size |= (module[at] & 0x7f) << shift;
      more = module[at++] > 0x7f;
    }
    if (id === CODE_SECTION) return at;
    at += size;
  }
}

export function offsetsIn(fault: unknown, module: Uint8Array): string[] {
  const stack = fault instanceof Error ? (fault.stack ?? "") : "";
  const frames = [...stack.matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g)].slice(0, 30);
  return frames.map(([, offset]) => `0x${(Number(offset) - startOfCode(module)).toString(16)}`);
}
