// What was built of a problem's programs, so that a later visit compiles nothing. It may forget anything.
import { createStore, delMany, get, keys, set } from "idb-keyval";
import type { Reply } from "../sandbox/protocol";

const MOST_BUILDS = 120;
/** A pack's name changes with its contents. */
const TOOLS = Object.values(MANIFEST)
  .map(({ parts }) => parts[0])
  .join();

const inPage = new Map<string, Reply>();
let store: ReturnType<typeof createStore> | undefined;
const database = (): ReturnType<typeof createStore> =>
  (store ??= createStore("cardgame-builds", "builds"));

async function find(name: string): Promise<Reply | undefined> {
  const kept = await get<{ tools: string; reply: Reply }>(name, database());
  return kept?.tools === TOOLS ? kept.reply : undefined;
}

/** Names are hashes, so those that go are as good as random. */
async function keep(name: string, reply: Reply): Promise<void> {
  await delMany((await keys(database())).slice(MOST_BUILDS), database());
  await set(name, { tools: TOOLS, reply }, database());
}

/** `name` stands for all that the job's result comes from. */
export async function built(name: string, run: () => Promise<Reply>): Promise<Reply> {
  const kept = inPage.get(name) ?? (await find(name).catch(() => undefined));
  if (kept) return kept;
  const reply = await run();
  // If the browser refuses it, it lasts as long as the page.
  if (reply.ending === "exited") await keep(name, reply).catch(() => inPage.set(name, reply));
  return reply;
}
