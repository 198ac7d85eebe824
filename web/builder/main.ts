// Makes the page around the engine that CMake has built, and packs the runtimes beside it.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { packers } from "../languages/packs";
import { OLDEST_BROWSERS, bundle, bundledPackages } from "./bundle";
import { OUT, SITE_FOLDER, read } from "./files";
import { licences } from "./licences";
import { type Packs, writePacks } from "./packs";

function fill(template: string, pieces: Record<string, string>): string {
  return read(template)
    .toString()
    .replace(/@([A-Z]+)@/g, (_, name) => pieces[name].replaceAll("</script", "<\\/script"));
}

/** The page that stands alone must carry its texts with it. */
function foldOfLicences(): string {
  const texts = licences(bundledPackages, []).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<details><summary data-say="page.licences"></summary><pre>${texts}</pre></details>`;
}

/** Each is named after its judge's number. */
function wrongSolutions(): Record<string, string> {
  const folder = "examples/mistaken";
  return Object.fromEntries(
    fs.readdirSync(folder).map((name) => [name, String(read(`${folder}/${name}`))]),
  );
}

fs.rmSync(SITE_FOLDER, { recursive: true, force: true });
const packs: Packs = {};
for (const packer of packers) Object.assign(packs, await packer.packs());
const manifest = JSON.stringify(await writePacks(packs));
fs.writeFileSync(`${OUT}/manifest.json`, manifest); // for the tests of the runtimes
const relay = await bundle("web/sandbox/relay.ts");
fs.writeFileSync(`${SITE_FOLDER}/runner.html`, fill("web/sandbox/runner.html", { SCRIPT: relay }));

const inRuntimes = [...bundledPackages];
bundledPackages.clear();

const BROWSERS = OLDEST_BROWSERS.join(", ");
const STYLE = await bundle("web/page/page.css");
const ENGINE = JSON.stringify(
  gzipSync(read(`${OUT}/engine.wasm`), { level: 9 }).toString("base64"),
);
const WORKER = `${read(`${OUT}/engine.js`)}\n${await bundle("web/engine/worker.ts", { define: { ENGINE } })}`;
const WRONG_SOLUTIONS = JSON.stringify(wrongSolutions());
for (const [folder, toSite] of [
  [SITE_FOLDER, ""],
  [OUT, "site/"],
]) {
  const define = { MANIFEST: manifest, SITE: JSON.stringify(toSite), WRONG_SOLUTIONS };
  const SCRIPT = await bundle("./web/page/main", { define });
  const LICENCES = toSite
    ? foldOfLicences()
    : '<a href="LICENCES.txt" data-say="page.licences"></a>';
  const BUILD = createHash("sha256").update(WORKER).update(SCRIPT).digest("hex").slice(0, 12);
  const pieces = { BUILD, STYLE, WORKER, SCRIPT, BROWSERS, LICENCES };
  fs.writeFileSync(`${folder}/index.html`, fill("web/page/index.html", pieces));
}
const held = packers.flatMap((packer) => packer.held ?? []);
const packages = new Set([...inRuntimes, ...bundledPackages]);
fs.writeFileSync(`${SITE_FOLDER}/LICENCES.txt`, licences(packages, held));
