// A page on disk can load nothing but scripts, so a pack is gzipped base64 in a few of them.
import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { SITE_FOLDER, cached } from "./files";

const PART_BYTES = 3 << 20; // a multiple of 3, so that each part is whole base64

/** The files of each pack, by the pack's name. A language's pack.ts gives these. */
export type Packs = Record<string, Record<string, string | Uint8Array>>;

export async function writePacks(packs: Packs): Promise<Manifest> {
  const manifest: Manifest = {};
  fs.mkdirSync(`${SITE_FOLDER}/runtimes`, { recursive: true });
  for (const [name, files] of Object.entries(packs)) {
    const contents = Object.values(files).map((file) => Buffer.from(file));
    const { bytes, digest } = await cached(name, contents, () => gzipSync(Buffer.concat(contents)));
    const parts: string[] = [];
    for (let at = 0; at < bytes.length; at += PART_BYTES) {
      const part = `runtimes/${name}-${digest}-${parts.length}.js`;
      const base64 = bytes.toString("base64", at, at + PART_BYTES);
      fs.writeFileSync(`${SITE_FOLDER}/${part}`, `cardgamePart("${base64}");\n`);
      parts.push(part);
    }
    const sizes = Object.keys(files).map((file, index): [string, number] => [
      file,
      contents[index].length,
    ]);
    manifest[name] = { parts, sizes };
  }
  return manifest;
}
