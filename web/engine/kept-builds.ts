// What was built of a problem's programs, so that a later visit compiles nothing. It may forget anything.
import { delMany, get, set, update } from "idb-keyval";
import type { Reply } from "../sandbox/protocol";
import { database } from "./database";

const MOST_BUILDS = 120;
/** A pack's name changes with its contents. */
const TOOLS = Object.values(MANIFEST)
  .map(({ parts }) => parts[0])
  .join();

const inPage = new Map<string, Reply>();
const builds = database("builds");

/** Moves it to the front of the order of use. Those at the end go. */
async function noteUse(name: string): Promise<void> {
  let gone: string[] = [];
  const reorder = (names: string[] = []): string[] => {
    const order = [name, ...names.filter((other) => other !== name)];
    gone = order.splice(MOST_BUILDS);
    return order;
  };
  await update("order", reorder, builds);
  await delMany(gone, builds);
}

async function find(name: string): Promise<Reply | undefined> {
  const kept = await get<{ tools: string; reply: Reply }>(name, builds);
  await noteUse(name);
  return kept?.tools === TOOLS ? kept.reply : undefined;
}

/** `name` stands for all that the job's result comes from. */
export async function built(name: string, run: () => Promise<Reply>): Promise<Reply> {
  const kept = inPage.get(name) ?? (await find(name).catch(() => undefined));
  if (kept) return kept;
  const reply = await run();
  // If the browser refuses it, it lasts as long as the page.
  if (reply.ending === "exited")
    await set(name, { tools: TOOLS, reply }, builds).catch(() => inPage.set(name, reply));
  return reply;
}
