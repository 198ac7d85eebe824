// The licences of all that the site holds, from the packages themselves. A missing text fails the build.
import fs from "node:fs";
import { read } from "./files";

/** Someone else's program that is no npm package with its own text. */
export interface Held {
  what: string;
  /** Matches the Debian packages, or the names in common-licenses, that have its text. */
  texts: RegExp[];
}

const IN_THE_ENGINE: Held[] = [
  { what: "fmt", texts: [/^libfmt-dev$/] },
  { what: "JSON for Modern C++", texts: [/^nlohmann-json3-dev$/] },
  { what: "Emscripten, with musl and libc++", texts: [/^emscripten$/, /^Apache-2\.0$/] },
];

function debianText(name: RegExp): string {
  const matching = (folder: string): string[] =>
    fs.readdirSync(folder).flatMap((entry) => (name.test(entry) ? `${folder}/${entry}` : []));
  const path = [
    ...matching("/usr/share/doc").map((folder) => `${folder}/copyright`),
    ...matching("/usr/share/common-licenses"),
  ].find(fs.existsSync);
  if (!path) throw new Error(`No installed package has the licence ${name}.`);
  return read(path).toString();
}

function npmText(name: string, held: Held[]): string {
  const folder = `node_modules/${name}`;
  const { version, license } = JSON.parse(read(`${folder}/package.json`).toString());
  const files = fs.readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  if (files.length === 0 && !held.some(({ what }) => what.startsWith(`${name}:`)))
    throw new Error(`The package ${name} has no licence text.`);
  const texts = files.map((file) => read(`${folder}/${file}`));
  return [`${name} ${version}: ${license}`, ...texts].join("\n\n");
}

export function licences(packages: Set<string>, inRuntimes: Held[]): string {
  const held = [...IN_THE_ENGINE, ...inRuntimes];
  const usersOf = new Map<string, string[]>();
  for (const { what, texts } of held) {
    for (const text of texts.map(debianText))
      usersOf.set(text, [...(usersOf.get(text) ?? []), what]);
  }
  return [
    read("LICENSE"),
    ...[...packages].sort().map((name) => npmText(name, held)),
    ...[...usersOf].map(([text, users]) => `${users.join("\n")}\n\n${text}`),
  ].join(`\n\n${"=".repeat(78)}\n\n`);
}
