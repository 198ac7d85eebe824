// The `fs` module and the streams of node.cjs's process. What it writes stays in memory.
"use strict";

/**
 * @typedef {object} Opened
 * @property {number} position
 * @property {() => Buffer} [read] All of the file.
 * @property {(piece: string | Uint8Array) => void} [write]
 */

const CHUNK_BYTES = 65536;
const FIRST_FREE_DESCRIPTOR = 17; // Node holds those below for itself
const STANDARD_PATH = /^\/(?:dev\/std(in|out|err)|(?:dev|proc\/self)\/fd\/([012]))$/;
const SYSTEM_PATH = /^\/((bin|dev|etc|lib|proc|sys|usr)(\/|$)|tmp$|$)/;

/**
 * @param {ErrorConstructor} Kind
 * @param {string} code
 * @param {string} message
 */
const nodeError = (Kind, code, message) => Object.assign(new Kind(message), { code });

/** @param {string} message */
const wrongType = (message) => nodeError(TypeError, "ERR_INVALID_ARG_TYPE", message);

/** @param {any} given An encoding, or options. */
const optionsOf = (given) => (typeof given === "string" ? { encoding: given } : (given ?? {}));

class Files {
  /** @type {Map<string, { pieces: Buffer[], size: number }>} By path. */
  #made = new Map();
  /** @type {(Opened | undefined)[]} By descriptor. */
  #opened;
  #node;
  /** @type {BufferConstructor} */
  #Buffer;

  /** @param {InstanceType<typeof import("./node.cjs").PretendedNode>} node */
  constructor(node) {
    this.#node = node;
    this.#Buffer = node.host.module("buffer").Buffer;
    this.#opened = [0, 1, 2].map((descriptor) => this.#standard(descriptor));
    this.#opened.length = FIRST_FREE_DESCRIPTOR;
  }

  /** @returns {[string, Buffer][]} The path and the bytes of each file that has been written. */
  made() {
    return [...this.#made].map(([path, { pieces }]) => [path, this.#Buffer.concat(pieces)]);
  }

  module() {
    const fs = {
      existsSync: (/** @type {unknown} */ path) =>
        typeof path === "string" && Boolean(this.#reader(this.#resolve(path))),
      openSync: (/** @type {unknown} */ path, flag = "r") =>
        this.#opened.push(this.#open(path, flag)) - 1,
      closeSync: (/** @type {number} */ descriptor) => {
        this.#open(descriptor, "r");
        this.#opened[descriptor] = undefined;
      },
      fstatSync: (/** @type {unknown} */ file) =>
        this.#node.partial("<stats>", { size: this.#all(this.#open(file, "r")).length, isFile }),
      readSync: this.#readInto.bind(this),
      readFileSync: this.#readFile.bind(this),
      writeSync: this.#writeSome.bind(this),
      writeFileSync: this.#fileWriter("w"),
      appendFileSync: this.#fileWriter("a"),
      createReadStream: (/** @type {unknown} */ path, /** @type {any} */ options) =>
        this.readStream(options?.fd ?? path, optionsOf(options)),
      createWriteStream: (/** @type {unknown} */ path, /** @type {any} */ options) =>
        this.writeStream(options?.fd ?? path, options?.flags),
    };
    return Object.assign(fs, {
      statSync: fs.fstatSync,
      readFile: this.#withCallback(fs.readFileSync),
      writeFile: this.#withCallback(fs.writeFileSync),
      promises: this.#node.require("fs/promises"),
    });
  }

  promises() {
    /** @param {(...values: any[]) => unknown} action */
    const promising =
      (action) =>
      async (/** @type {unknown[]} */ ...values) => {
        if (typeof values[0] === "number") throw wrongType('The "path" argument must be a string.');
        await new Promise((resolve) => this.#node.later(() => resolve(undefined)));
        return action(...values);
      };
    return {
      readFile: promising(this.#readFile.bind(this)),
      writeFile: promising(this.#fileWriter("w")),
    };
  }

  /**
   * @param {unknown} file
   * @param {any} options
   */
  readStream(file, { encoding, highWaterMark = CHUNK_BYTES, autoClose = true, start, end }) {
    if ((start ?? end) !== undefined) this.#node.giveUp("lacking", "fs.createReadStream(start)");
    /** @type {Opened | undefined} */
    let opened;
    const readChunk = () => {
      let chunk;
      try {
        chunk = this.#take((opened ??= this.#open(file, "r")), highWaterMark);
      } catch (fault) {
        return stream.destroy(fault);
      }
      stream.bytesRead += chunk.length;
      stream.push(chunk.length > 0 ? chunk : null);
    };
    const stream = new (this.#node.host.module("stream").Readable)({
      encoding,
      highWaterMark,
      autoDestroy: autoClose,
      read: () => this.#node.later(readChunk),
    });
    const close = () => stream.destroy();
    return Object.assign(stream, { fd: file === 0 ? 0 : null, bytesRead: 0, close });
  }

  /** @param {unknown} file */
  writeStream(file, flag = "w") {
    const opened = this.#open(file, flag);
    const isStandard = typeof file === "number";
    const stream = new (this.#node.host.module("stream").Writable)({
      decodeStrings: false,
      // Only the standard streams write at once. Another loses its text if the process exits first.
      write: (/** @type {any} */ piece, /** @type {any} */ encoding, /** @type {any} */ done) => {
        const write = () => (this.#put(opened, piece, encoding), done());
        if (isStandard) write();
        else this.#node.later(write);
      },
    });
    return Object.assign(stream, isStandard ? { fd: file } : { close: stream.end });
  }

  /**
   * @param {number} descriptor
   * @returns {Opened}
   */
  #standard(descriptor) {
    if (descriptor === 0) return { position: 0, read: this.#node.host.input };
    return { position: 0, write: (piece) => this.#node.write(descriptor, piece) };
  }

  /** @param {any} given */
  #resolve(given) {
    const name = given?.protocol === "file:" ? decodeURIComponent(given.pathname) : given;
    if (typeof name !== "string" && !ArrayBuffer.isView(name)) {
      throw wrongType(`The "path" argument must be of type string. Received ${name}`);
    }
    const { host } = this.#node;
    /** @type {string} */
    const path = host.module("path").resolve(host.folder, String(name));
    return path.startsWith(`${host.folder}/dev/`) ? path.slice(host.folder.length) : path;
  }

  /** @param {string} path */
  #reader(path) {
    const { host } = this.#node;
    const made = this.#made.get(path);
    if (made) return () => this.#Buffer.concat(made.pieces);
    if (standardDescriptor(path) === 0) return host.input;
    const isFolder = path === host.folder || host.argv[1].startsWith(`${path}/`);
    const isOurs = path.startsWith(`${host.folder}/`);
    if (isFolder || (!isOurs && SYSTEM_PATH.test(path))) this.#node.giveUp("lacking", path);
    return host.file(path);
  }

  /**
   * @param {unknown} file A descriptor or a path.
   * @param {string} flag
   * @returns {Opened}
   */
  #open(file, flag) {
    if (typeof file === "number") {
      return this.#opened[file] ?? this.#node.giveUp("lacking", `descriptor ${file}`);
    }
    const path = this.#resolve(file);
    if (flag === "w" || flag === "a") return this.#create(path, flag);
    if (flag !== "r" && flag !== "rs") this.#node.giveUp("lacking", `fs.open(${flag})`);
    const read = this.#reader(path);
    if (read) return { position: 0, read };
    const fault = nodeError(Error, "ENOENT", `ENOENT: no such file or directory, open '${file}'`);
    throw Object.assign(fault, { errno: -2, syscall: "open", path: file });
  }

  /**
   * @param {string} path
   * @param {string} flag
   * @returns {Opened}
   */
  #create(path, flag) {
    const { host } = this.#node;
    if (standardDescriptor(path) > 0) return this.#standard(standardDescriptor(path));
    if (host.module("path").dirname(path) !== host.folder || host.file(path)) {
      this.#node.giveUp("lacking", `fs.write(${path})`);
    }
    const file = this.#made.get(path) ?? { pieces: [], size: 0 };
    if (flag === "w") Object.assign(file, { pieces: [], size: 0 });
    this.#made.set(path, file);
    const write = (/** @type {string | Uint8Array} */ piece) => {
      if (this.#node.code !== undefined) return;
      const bytes = this.#Buffer.from(piece);
      if ((file.size += bytes.length) > host.fileSize) this.#node.giveUp("file_size");
      file.pieces.push(bytes);
    };
    return { position: 0, write };
  }

  /** @param {Opened} opened */
  #all(opened) {
    return opened.read?.() ?? this.#node.giveUp("lacking", "fs.read(output)");
  }

  /**
   * @param {Opened} opened
   * @param {number} most
   */
  #take(opened, most) {
    const bytes = this.#all(opened).subarray(opened.position, opened.position + most);
    opened.position += bytes.length;
    return this.#Buffer.from(bytes);
  }

  /**
   * @param {Opened} opened
   * @param {any} data
   * @param {BufferEncoding} [encoding]
   */
  #put(opened, data, encoding = "utf8") {
    if (!opened.write) return this.#node.giveUp("lacking", "fs.write(input)");
    if (ArrayBuffer.isView(data)) return opened.write(bytesOf(data));
    if (typeof data !== "string") {
      throw wrongType(`The "data" argument must be of type string. Received type ${typeof data}`);
    }
    opened.write(encoding === "utf8" ? data : this.#Buffer.from(data, encoding));
  }

  /**
   * @param {unknown} file
   * @param {unknown} [options]
   */
  #readFile(file, options) {
    const { encoding, flag = "r" } = optionsOf(options);
    const bytes = this.#take(this.#open(file, flag), Infinity);
    return encoding ? bytes.toString(encoding) : bytes;
  }

  /**
   * @param {number} descriptor
   * @param {ArrayBufferView} buffer
   * @param {any[]} place The offset, length and position, in a row or as an object.
   */
  #readInto(descriptor, buffer, ...place) {
    if (typeof descriptor !== "number" || !ArrayBuffer.isView(buffer)) {
      throw wrongType("fs.readSync takes a descriptor and a buffer.");
    }
    if (place.length === 1 && typeof place[0] !== "object") {
      throw wrongType('The "options" argument must be of type object.');
    }
    const given = place.length === 1 ? (place[0] ?? {}) : namedPlace(place);
    const offset = given.offset ?? 0;
    const length = given.length ?? buffer.byteLength - offset;
    if (offset < 0 || length < 0 || offset + length > buffer.byteLength) {
      throw nodeError(RangeError, "ERR_OUT_OF_RANGE", 'The value of "length" is out of range.');
    }
    const opened = this.#open(descriptor, "r");
    const position = Number(given.position ?? -1);
    const bytes = this.#take(position < 0 ? opened : { ...opened, position }, length);
    bytesOf(buffer).set(bytes, offset);
    return bytes.length;
  }

  /**
   * @param {number} descriptor
   * @param {any} data
   * @param {any[]} place
   */
  #writeSome(descriptor, data, ...place) {
    if (typeof descriptor !== "number") throw wrongType('The "fd" argument must be a number.');
    const isBytes = ArrayBuffer.isView(data);
    const { offset, length, position } = namedPlace(place);
    if (isBytes ? typeof offset === "object" || isNumber(position) : isNumber(offset)) {
      this.#node.giveUp("lacking", "fs.writeSync(position)");
    }
    const piece = isBytes ? bytesOf(data).subarray(offset).subarray(0, length) : data;
    this.#put(this.#open(descriptor, "w"), piece);
    return this.#Buffer.byteLength(piece);
  }

  /** @param {string} usualFlag */
  #fileWriter(usualFlag) {
    return (/** @type {unknown} */ file, /** @type {unknown} */ data, /** @type {any} */ how) => {
      const { encoding, flag = usualFlag } = optionsOf(how);
      this.#put(this.#open(file, flag), data, encoding ?? undefined);
    };
  }

  /** @param {(...values: any[]) => unknown} action */
  #withCallback(action) {
    return (/** @type {any[]} */ ...values) => {
      const callback = values.pop();
      if (typeof callback !== "function") throw wrongType('The "cb" argument must be a function.');
      this.#node.later(() => {
        let result;
        try {
          result = action(...values);
        } catch (fault) {
          return callback(fault);
        }
        callback(null, result);
      });
    };
  }
}

const isFile = () => true;

/** @param {unknown} value */
const isNumber = (value) => typeof value === "number";

/** @param {any[]} place */
const namedPlace = ([offset, length, position]) => ({ offset, length, position });

/** @param {ArrayBufferView} view */
const bytesOf = (view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

/** @param {string} path -1 unless it names the standard input, output or error. */
function standardDescriptor(path) {
  const [, name, digit] = STANDARD_PATH.exec(path) ?? [];
  return digit ? Number(digit) : ["in", "out", "err"].indexOf(name);
}

module.exports = { Files, nodeError };
