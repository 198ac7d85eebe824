// testcase-ac's whole zip. It is opened once, and kept packed, with a list of its problems.
import { strFromU8 } from "fflate";
import { get, set } from "idb-keyval";
import { database } from "../../engine/database";
import { Store } from "../shared/store";
import { Zip } from "../shared/zip";
import { settingIn } from "./folder";

export interface Listed {
  /** Such as boj/1000. */
  place: string;
  title: string;
}

interface Archive {
  zip: Blob;
  /** The folder around it all. */
  root: string;
  listed: Listed[];
}

const TESTLIB = "third_party/testlib/testlib.h";
const MOST_FOUND = 12;
const archives = database("archive");

export const archive = new Store<{ kept?: Archive; isRefused?: boolean }>({});

export const search = new Store({ isShown: false, query: "" });

export async function readKeptArchive(): Promise<void> {
  const kept = await get<Archive>("testcase-ac", archives).catch(() => undefined);
  if (kept && !archive.value.kept) archive.update({ kept });
}

/** A whole file of settings takes ten times as long to parse as its title's lines. */
const titleIn = (settings: string): string =>
  settingIn(/^title:.*(\r?\n[ \t].*)*/m.exec(settings)?.[0] ?? "", "title");

/** Gives false if the zip is another. */
export async function openArchive(zip: Zip): Promise<boolean> {
  const names = [...zip.sizes.keys()];
  const root = names.find((name) => name.endsWith(TESTLIB))?.slice(0, -TESTLIB.length);
  const [start, end] = [`${root}testcase/`, "/metadata.yaml"];
  const settings = names.filter((name) => name.startsWith(start) && name.endsWith(end));
  if (root === undefined || settings.length === 0) return false;
  const listed = Object.entries(zip.take(settings)).map(([name, bytes]) => ({
    place: name.slice(start.length, -end.length),
    title: titleIn(strFromU8(bytes)),
  }));
  const kept = { zip: new Blob([zip.bytes as Uint8Array<ArrayBuffer>]), root, listed };
  archive.update({ kept, isRefused: false });
  search.update({ isShown: true });
  set("testcase-ac", kept, archives).catch(() => archive.update({ isRefused: true }));
  return true;
}

const squeezed = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, "");

/** The number or the title itself comes first, and then what starts with it. */
export function findInArchive(query: string): Listed[] {
  const wanted = squeezed(query).replace(/^(.*\/problem\/|백준|boj)(?=\d)|(?<=\d)번$/g, "");
  if (!wanted) return [];
  const rank = ({ place, title }: Listed): number => {
    const names = [place.replace(/^boj\//, ""), squeezed(title)];
    const tests = [
      (name: string) => name === wanted,
      (name: string) => name.startsWith(wanted),
      (name: string) => name.includes(wanted),
    ];
    return tests.findIndex((test) => names.some(test));
  };
  return (archive.value.kept?.listed ?? [])
    .map((one) => ({ one, rank: rank(one) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || a.one.place.length - b.one.place.length)
    .slice(0, MOST_FOUND)
    .map(({ one }) => one);
}

/** The files of one problem, and testlib.h. With no `place`, only that. */
export async function takeFromArchive(place?: string): Promise<Record<string, Uint8Array>> {
  const { kept } = archive.value;
  if (!kept) return {};
  const zip = await Zip.of(kept.zip, "testcase-ac");
  const folder = `${kept.root}testcase/${place}/`;
  const names = [...zip.sizes.keys()].filter(
    (name) => name.startsWith(folder) && !name.endsWith("/"),
  );
  const { [kept.root + TESTLIB]: testlib, ...own } = zip.take([kept.root + TESTLIB, ...names]);
  const files = Object.entries(own).map(([name, bytes]) => [name.slice(folder.length), bytes]);
  return { "testlib.h": testlib, ...Object.fromEntries(files) };
}
