// Writes the records of a trace. This follows the student's code in its file, which may have taken
// the name of any global.

/** @typedef {Record<string, () => unknown>} Variables */

/**
 * Gives the frame of the file itself, and the way to make one for a function.
 * @param {string} outline
 */
// eslint-disable-next-line no-unused-vars
function cardgameTrace(outline) {
  const { Array, ArrayBuffer, JSON, Map, Number, Object, Set, String, WeakMap, process } =
    globalThis;
  const MOST = { levels: 4, items: 64, entries: 200, characters: 60, values: 50000 };
  const mostSteps = Number(process.env.CARDGAME_STEPS ?? 5000);
  const side = Number(process.env.CARDGAME_SIDE ?? MOST.items);
  let steps = 0;
  let valuesInRecord = 0;
  let lastState = "";
  /** @type {Frame[]} */
  const stack = [];
  /** @type {WeakMap<object, number>} */
  const identities = new WeakMap();
  let objectsSeen = 0;

  /** @param {string} kind @param {unknown[]} parts */
  function send(kind, ...parts) {
    valuesInRecord = 0;
    if (steps <= mostSteps) process.stderr.write(`\x1e[${[`"${kind}"`, ...parts]}]\n`);
  }

  /** @param {object} object Its own data, with no getter called. */
  function fieldsOf(object) {
    return Object.keys(object).flatMap((key) => {
      const field = Object.getOwnPropertyDescriptor(object, key) ?? {};
      return "value" in field ? [[key, field.value]] : [];
    });
  }

  /** @param {any} value Functions, streams and iterators are not. */
  function isData(value) {
    if (typeof value !== "object" || value === null) return typeof value !== "function";
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return true;
    if (value instanceof Map || value instanceof Set) return true;
    return !(Symbol.toStringTag in value || ("on" in value && "emit" in value));
  }

  /** @param {Iterable<any>} all @param {number} most @param {(item: any) => string} show */
  function listed(all, most, show) {
    /** @type {string[]} */
    const shown = [];
    for (const item of all) {
      const isFull = shown.length === most || ++valuesInRecord > MOST.values;
      shown.push(isFull ? '"…"' : show(item));
      if (isFull) break;
    }
    return `[${shown}]`;
  }

  /** @param {any[][]} pairs @param {number} level */
  function named(pairs, level) {
    const shown = pairs.filter(([, value]) => isData(value)).slice(0, MOST.entries);
    return `{${shown.map(([name, value]) => `${JSON.stringify(name)}:${json(value, level)}`)}}`;
  }

  /** @param {any} value @param {number} level @returns {string} */
  function json(value, level) {
    if (typeof value === "string") {
      const fits = value.length <= MOST.characters - 2;
      const text = fits ? value : `${value.slice(0, MOST.characters - 3)}…`;
      return JSON.stringify(`"${text.replace(/\p{Surrogate}/gu, "?")}"`);
    }
    const isLiteral = ["boolean", "bigint"].includes(typeof value) || value === null;
    if (isLiteral || Number.isFinite(value)) return String(value);
    if (typeof value === "number" || value === undefined) return `"${value}"`;
    if (typeof value !== "object" || !isData(value) || level === MOST.levels) return '"?"';
    const inner = (/** @type {unknown} */ item) => json(item, level + 1);
    if (value instanceof Set) return `{"set":${listed(value, MOST.entries, inner)}}`;
    if (value instanceof Map) {
      return `{"map":${listed(value, MOST.entries, (entry) => `[${entry.map(inner)}]`)}}`;
    }
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
      const items = /** @type {unknown[]} */ (value);
      return listed(items, items.length > MOST.items ? side : MOST.items, inner);
    }
    return `{"fields":${named(fieldsOf(value), level + 1)}}`;
  }

  /** @param {Variables} variables `this` stands for its fields. */
  function valuesOf(variables) {
    const pairs = Object.entries(variables).flatMap(([name, read]) => {
      try {
        return name === "this" ? fieldsOf(Object(read())) : [[name, read()]];
      } catch {
        return []; // it is not declared yet
      }
    });
    return [...new Map(/** @type {[string, unknown][]} */ (pairs))];
  }

  /** @param {[string, any][]} pairs */
  function identitiesOf(pairs) {
    const objects = [...new Map(pairs)].filter(([, one]) => Object(one) === one && isData(one));
    for (const [, one] of objects) if (!identities.has(one)) identities.set(one, ++objectsSeen);
    return `{${objects.map(([name, one]) => `${JSON.stringify(name)}:${identities.get(one)}`)}}`;
  }

  class Frame {
    /** @type {unknown[]} */
    #rows = [];
    /** @type {unknown[]} */
    #result = [];
    /** @type {Variables[]} The locals and the globals of its last state. */
    #scope = [];
    #announce;

    /** @param {() => void} announce */
    constructor(announce) {
      this.#announce = announce;
    }

    /** A function that waits or yields is left, and is called anew when it goes on. */
    #resume() {
      if (stack[stack.length - 1] === this) return;
      const depth = stack.indexOf(this) + 1;
      if (depth > 0) {
        stack.splice(depth).forEach(() => send("return"));
      } else {
        stack[stack.length - 1].#tell(); // the caller's line may have changed much by now
        stack.push(this);
        this.#announce();
      }
      lastState = "";
    }

    #tell() {
      if (this.#scope.length === 0) return;
      valuesInRecord = 0;
      const [locals, globals] = this.#scope.map(valuesOf);
      const state = `${named(locals, 0)},${named(globals, 0)},${identitiesOf([...globals, ...locals])}`;
      if (state !== lastState) send("state", (lastState = state));
      valuesInRecord = 0;
    }

    /** @param {string} name @param {number} line @param {Variables} parameters */
    static call(name, line, parameters) {
      const frame = new Frame(() =>
        send("call", JSON.stringify(name), line, named(valuesOf(parameters), 0)),
      );
      frame.#resume();
      return frame;
    }

    /** @param {number} line @param {number} statement */
    line(line, statement) {
      if (steps === mostSteps) send("cut");
      if (++steps > mostSteps) process.exit(0);
      this.#resume();
      process.stdout.write("\x1e");
      send("line", line, statement);
      return true;
    }

    /** @param {number} operand */
    operand(operand) {
      this.#resume();
      send("operand", operand);
      return true;
    }

    /** @param {number} statement @param {boolean} truth */
    test(statement, truth) {
      this.#resume();
      send("test", statement, truth);
      return true;
    }

    /** @param {Variables} locals @param {Variables} globals */
    state(locals, globals) {
      this.#resume();
      this.#scope = [locals, globals];
      this.#tell();
      return true;
    }

    /** @param {unknown} value A state follows it as an argument, and so is written after it. */
    result(value) {
      this.#result = [value];
      return value;
    }

    /** Of the file. Its last line has no part in a later call, by the harness or by an event. */
    end() {
      this.#resume();
      send("end");
    }

    leave() {
      this.#resume();
      if (this.#result.length === 0) this.#tell(); // no state follows a line that throws
      stack.pop();
      lastState = "";
      valuesInRecord = 0;
      send("return", ...this.#result.map((value) => json(value, 0)));
    }

    /** @param {string} name @param {string} use @param {unknown[]} indices */
    #access(name, use, ...indices) {
      if (!indices.every(Number.isInteger)) return;
      this.#resume();
      if (use !== "write") send("read", JSON.stringify(name), ...indices);
      if (use !== "read") send("write", JSON.stringify(name), ...indices);
    }

    /** @param {string} name @param {string} use @param {unknown} index */
    item(name, use, index) {
      this.#access(name, use, index);
      return index;
    }

    /** @param {string} name @param {string} use @param {unknown} index */
    row(name, use, index) {
      this.#rows.push(index);
      return index;
    }

    /** @param {string} name @param {string} use @param {unknown} index */
    column(name, use, index) {
      this.#access(name, use, this.#rows.pop(), index);
      return index;
    }
  }

  send("outline", outline);
  stack.push(new Frame(() => {}));
  return { file: stack[0], call: Frame.call };
}
