// Where the builder reads and writes. It runs from the project's root.
import { createHash } from "node:crypto";
import fs from "node:fs";

export const OUT = "build/web";
export const SITE_FOLDER = `${OUT}/site`;
const CACHE = `${OUT}/cache`;

export const read = (path: string): Buffer => fs.readFileSync(path);

/** What `make` gives, kept until `inputs` change. */
export async function cached(
  name: string,
  inputs: (string | Uint8Array)[],
  make: () => Promise<Uint8Array> | Uint8Array,
): Promise<{ bytes: Buffer; digest: string }> {
  const hash = inputs.reduce((sum, input) => sum.update(input), createHash("sha256"));
  const digest = hash.digest("hex").slice(0, 12);
  const file = `${CACHE}/${name}.${digest}`;
  fs.mkdirSync(CACHE, { recursive: true });
  if (!fs.existsSync(file)) fs.writeFileSync(file, await make());
  return { bytes: read(file), digest };
}
