const PREFIX = "cardgame.";

/** The browser may refuse storage, or fill it. Then values last until the page is closed. */
class Kept {
  readonly #refused = new Map<string, string>();
  readonly #storage: () => Storage;

  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  get(key: string): string | undefined {
    return this.#refused.get(key) ?? attempt(() => this.#storage().getItem(PREFIX + key));
  }

  set(key: string, value: string): void {
    try {
      this.#storage().setItem(PREFIX + key, value);
      this.#refused.delete(key);
    } catch {
      this.#refused.set(key, value);
    }
  }

  /** Whether the last value of `key` is held only by this page. */
  hasRefused(key: string): boolean {
    return this.#refused.has(key);
  }

  /** All such keys, with their values. */
  get refused(): [string, string][] {
    return [...this.#refused];
  }

  /** For when there may be room again. */
  retry(): void {
    for (const [key, value] of this.#refused) this.set(key, value);
  }

  /** What `setValue` wrote. */
  getValue<Value>(key: string): Value | undefined {
    return attempt(() => JSON.parse(this.get(key) ?? "null"));
  }

  setValue(key: string, value: unknown): void {
    this.set(key, JSON.stringify(value));
  }

  remove(key: string): void {
    this.#refused.delete(key);
    attempt(() => this.#storage().removeItem(PREFIX + key));
  }

  /** Calls `changed` when another tab writes a key that starts with `start`. */
  watch(start: string, changed: () => void): void {
    addEventListener("storage", ({ key }) => key?.startsWith(PREFIX + start) && changed());
  }

  keys(): string[] {
    const stored = attempt(() => Object.keys(this.#storage())) ?? [];
    const ours = stored.filter((key) => key.startsWith(PREFIX));
    return [...new Set([...this.#refused.keys(), ...ours.map((key) => key.slice(PREFIX.length))])];
  }
}

function attempt<Value>(action: () => Value | null): Value | undefined {
  try {
    return action() ?? undefined;
  } catch {
    return undefined;
  }
}

/** Shared by all tabs, and by later visits. */
export const inBrowser = new Kept(() => localStorage);
/** Survives a reload. */
export const inTab = new Kept(() => sessionStorage);
