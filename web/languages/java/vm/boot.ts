// Joins the library to the runtime, once for each worker.
import type { Library } from "../classfile/library";
import { files } from "../natives/files";
import { handles } from "../natives/handles";
import { lang } from "../natives/lang";
import { locales } from "../natives/locales";
import { reflection } from "../natives/reflection";
import { register } from "../natives/registry";
import { system } from "../natives/system";
import { unsafe } from "../natives/unsafe";
import { classPath } from "./loader";
import { construct } from "./objects";
import { putAll } from "./process";
import { staticsOf } from "./statics";

const PROPERTIES = {
  "file.encoding": "UTF-8",
  "native.encoding": "UTF-8",
  "sun.jnu.encoding": "UTF-8",
  "file.separator": "/",
  "path.separator": ":",
  "line.separator": "\n",
  "java.home": "/jdk",
  "java.io.tmpdir": "/tmp",
  "os.name": "Linux",
  "os.arch": "amd64",
  "user.dir": "/tmp",
  "user.home": "/tmp",
  "user.name": "user",
  "user.language": "en",
};

export function boot(library: Library): void {
  // Of the browser's frames, which outnumber Java's. The user's must be among them.
  Error.stackTraceLimit = 100;
  classPath.library = library;
  [lang, reflection, unsafe, handles, locales, files, system].forEach(register);
  register({
    "jdk/internal/util/SystemProps": {
      initProperties: () => putAll(construct("java/util/HashMap"), PROPERTIES),
    },
  });
  const constants = { ADDRESS_SIZE0: 8, PAGE_SIZE: 4096, UNALIGNED_ACCESS: 1 };
  Object.assign(staticsOf("jdk/internal/misc/UnsafeConstants"), constants);
  staticsOf("java/lang/String");
}
