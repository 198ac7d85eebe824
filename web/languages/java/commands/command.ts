import type { Files } from "../../../sandbox/protocol";
import { arrayFrom } from "../vm/arrays";
import type { Settings } from "../vm/process";
import { toJava } from "../vm/strings";
import type { ObjectArray } from "../vm/values";

/** A command line, once it is understood. */
export interface Command {
  settings: Settings;
  /** Runs as the main thread. */
  main(): void;
  /** Filled with what it writes to /box. */
  made?: Files;
}

export const strings = (texts: string[]): ObjectArray =>
  arrayFrom("java/lang/String", texts.map(toJava));
