/** Only newer browsers have it. */
const native = (Uint8Array as { fromBase64?: typeof fromBase64 }).fromBase64;

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  if (native) return native(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
