// The engine, the messages and the small helpers that the other scripts share.

/** The browser may refuse storage, and then only the remembering is lost. */
export const kept = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(`cardgame.${key}`);
    } catch {
      return null;
    }
  },
  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      localStorage.setItem(`cardgame.${key}`, value);
    } catch {
      return;
    }
  },
};

export const settings = {
  language: kept.get("language") ?? (navigator.language.startsWith("ko") ? "ko" : "en"),
  /** @type {Game[]} */
  games: [],
  /** @type {Introduction["languages"]} */
  languages: [],
  /** @type {Record<string, string>} */
  messages: {},
};

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const worker = new Worker(URL.createObjectURL(new Blob([byId("engine").textContent ?? ""])));
/** @type {((reply: any) => void)[]} */
const waiting = [];
worker.onmessage = (/** @type {MessageEvent} */ event) => waiting.shift()?.(event.data);

/**
 * Rejects with the engine's message if it refuses.
 * @template {keyof Replies} Want
 * @param {Want} want
 * @param {object} details
 * @returns {Promise<Replies[Want]>}
 */
export function ask(want, details = {}) {
  // Half of a surrogate pair has no UTF-8 form; the round trip makes it U+FFFD.
  const wellFormed = (/** @type {string} */ _key, /** @type {unknown} */ value) =>
    typeof value === "string" ? new TextDecoder().decode(new TextEncoder().encode(value)) : value;
  worker.postMessage(JSON.stringify({ want, language: settings.language, ...details }, wellFormed));
  return new Promise((resolve, reject) => {
    waiting.push((reply) => ("error" in reply ? reject(new Error(reply.error, { cause: reply.other_game })) : resolve(reply)));
  });
}

/**
 * @param {string} id
 * @param {(string | number)[]} values
 */
export function say(id, ...values) {
  return settings.messages[id].replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/**
 * Strings become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string | Node} label
 * @param {(pressed: HTMLElement, event: MouseEvent) => unknown} action
 */
export function button(label, action) {
  const made = element("button", "", label);
  made.onclick = (event) => action(made, event);
  return made;
}

/**
 * @param {string | Promise<string>} text
 * @param {HTMLElement} pressed
 */
export async function copy(text, pressed) {
  try {
    await navigator.clipboard.writeText(await text);
    pressed.dataset.done = say("page.copied");
    setTimeout(() => delete pressed.dataset.done, 1500);
  } catch {
    window.prompt(say("page.copy-by-hand"), await text); // a page on plain http has no clipboard
  }
}

/** @param {string | null} word Any of a game's names. */
export function gameCalled(word) {
  return settings.games.find((game) => game.names.some((name) => name.word === word));
}
