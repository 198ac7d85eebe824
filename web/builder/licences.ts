// The licences of all that the site holds.
import fs from "node:fs";
import { read } from "./files";

function licenceOf(name: string): string {
  const folder = `node_modules/${name}`;
  const { version, license, homepage } = JSON.parse(read(`${folder}/package.json`).toString());
  const files = fs.readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const texts = files.map((file) => read(`${folder}/${file}`));
  return [`${name} ${version}: ${license} ${homepage ?? ""}`, ...texts].join("\n\n");
}

export function licences(packages: Set<string>): string {
  const debian = ["libfmt-dev", "nlohmann-json3-dev", "emscripten"].map(
    (name) => `/usr/share/doc/${name}/copyright`,
  );
  const common = ["Apache-2.0", "MPL-2.0"].map((name) => `/usr/share/common-licenses/${name}`);
  return [
    ...["LICENSE", "web/builder/NOTICE.txt"].map(read),
    ...[...packages].sort().map(licenceOf),
    ...[...debian, ...common].filter((file) => fs.existsSync(file)).map(read),
  ].join(`\n\n${"=".repeat(78)}\n\n`);
}
