// Loads the packs that ../builder/packs.ts makes. A page on disk can load nothing but scripts.
import { fromBase64 } from "./base64";
import { gunzip } from "./gunzip";
import type { Files } from "./protocol";
import { Unjudged } from "./unjudged";

Object.assign(window, {
  cardgamePart(base64: string): void {
    const detail = fromBase64(base64);
    document.currentScript?.dispatchEvent(new CustomEvent("part", { detail }));
  },
});

function loadPart(name: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: SITE + name });
    script.addEventListener("part", (event) => resolve((event as CustomEvent).detail));
    // A part that was cut short loads, but hands nothing over.
    script.onerror = script.onload = () => {
      script.remove();
      reject(new Unjudged("page.no-runtime", name));
    };
    document.head.append(script);
  });
}

/** How far the packs that are now loading have come. Undefined if there are none. */
export function shareLoaded(): number | undefined {
  return parts.loaded < parts.wanted ? parts.loaded / parts.wanted : undefined;
}
const parts = { wanted: 0, loaded: 0 };

export async function loadPack(name: string): Promise<Files> {
  const pack = MANIFEST[name];
  if (parts.loaded === parts.wanted) parts.loaded = parts.wanted = 0;
  parts.wanted += pack.parts.length;
  const pieces = await Promise.all(
    pack.parts.map((part) => loadPart(part).finally(() => parts.loaded++)),
  );
  const whole = await gunzip(pieces);
  let at = 0;
  return Object.fromEntries(
    pack.sizes.map(([file, size]) => [file, new Uint8Array(whole.slice(at, (at += size)))]),
  );
}
