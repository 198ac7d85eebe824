import { type UseStore, createStore } from "idb-keyval";

/** It is opened at its first use. A browser that blocks it then rejects each use. */
export function database(name: string): UseStore {
  let store: UseStore | undefined;
  return async (mode, use) => (store ??= createStore(`cardgame-${name}`, name))(mode, use);
}
