// The engine, the messages and the small helpers that the other scripts share.
/* exported ask, say, byId, element, button, settings */
"use strict";

const settings = {
  language: navigator.language.startsWith("ko") ? "ko" : "en",
  /** @type {Record<string, string>} */
  messages: {},
};

/** @param {string} id */
function byId(id) {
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
function ask(want, details = {}) {
  // Half of a surrogate pair has no UTF-8 form; the round trip makes it U+FFFD.
  const wellFormed = (/** @type {string} */ _key, /** @type {unknown} */ value) =>
    typeof value === "string" ? new TextDecoder().decode(new TextEncoder().encode(value)) : value;
  worker.postMessage(JSON.stringify({ want, language: settings.language, ...details }, wellFormed));
  return new Promise((resolve, reject) => {
    waiting.push((reply) => ("error" in reply ? reject(new Error(reply.error)) : resolve(reply)));
  });
}

/**
 * @param {string} id
 * @param {(string | number)[]} values
 */
function say(id, ...values) {
  return settings.messages[id].replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/**
 * Strings become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string | Node} label
 * @param {(pressed: HTMLElement) => unknown} action
 */
function button(label, action) {
  const made = element("button", "", label);
  made.onclick = () => action(made);
  return made;
}
