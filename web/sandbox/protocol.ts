// All that the page, the frame and a language's worker tell each other.

/** By name. A worker has the files of a build in /box. */
export type Files = Record<string, Uint8Array<ArrayBuffer>>;

/** One run of one command, a tool or a solution. src/judge/job.hpp has the same shape. */
export interface Job {
  arguments: string[];
  environment: Record<string, string>;
  /** The standard input: a regular file, which /dev/stdin opens again from its start. */
  input: string;
  /** Whether that text is also input.txt, in the working folder and in /box. */
  offers_input_file: boolean;
  /** Put into the working folder, which is otherwise empty. */
  files: Record<string, string>;
  seconds: number;
  /** These four are in bytes. */
  memory: number;
  file_size: number;
  output_size: number;
  /** At each end of a stream. */
  kept_bytes: number;
  /** But all of the standard output, with its blanks as they are. */
  keeps_all_output: boolean;
  /** Of each file that the run makes. */
  kept_file_bytes: number;
  discards_output: boolean;
}

export type Ending =
  | "exited"
  | "trapped" // WebAssembly stopped it, where Linux would have sent a signal
  | "time"
  | "memory"
  | "output"
  | "file_size"
  | "overflow" // of the browser's own stack
  | "lacking"; // it needs something that a judge has and our runtime has not

/** An index out of range that the runtime let pass. */
export interface Stray {
  line: number; // 0 if unknown
  /** This and the array's type are empty if unknown. */
  index: string;
  type: string;
}

/** What happened, and no opinion of it. */
export interface JobResult {
  ending: Ending;
  code: number;
  output: string;
  errors: string;
  /** The start of each file that the run made in its working folder. */
  files?: Record<string, string>;
  /** Under any of its names. */
  read_input?: boolean;
  /** With the ending "lacking": what, as the user's source calls it. */
  lacking?: string;
  /** Or the id of a message that says why there is no verdict. `lacking` is then its value. */
  reason?: `unjudged.${string}`;
  strays?: Stray[];
  /** The page adds it. With the ending "time", it is the time that was allowed. */
  seconds?: number;
  /** The most bytes that it took in this browser, where that is known. */
  memory?: number;
}

export interface Reply extends JobResult {
  /** What a tool wrote to /box. */
  made?: Files;
  /** The worker cannot be trusted with another job, so the page starts a new one. */
  spent?: boolean;
  /** Stacks in a compiled module, innermost first: of its crash, and of strays with no line. */
  offsets?: { crash: string[]; strays: string[][] };
}

/** A worker takes one request at a time. */
export interface Service {
  /** Comes first and once, with the files of the worker's pack. */
  load(files: Files): Promise<void> | void;
  /** Replaces all that is in /box. */
  put(files: Files): Promise<void> | void;
  run(job: Job): Promise<Reply> | Reply;
}

export type Request = { load: Files } | { put: Files } | { run: Job };

export type FromWorker =
  | { reply: Reply | null }
  /** Sent as a run goes, so that what it printed outlives a time-out. */
  | { printed: { output: string; errors: string } }
  | { broke: string };

/**
 * A script comes with a port, on which its worker then talks to the page. Through the frame, each
 * message would cost two more hops, which is more than a small deal takes.
 */
export type ToFrame = { id: number } & ({ script: Uint8Array<ArrayBuffer> } | { end: true });

/** With no id, it is a beat: the frame is alive, and its workers are running. */
export type FromFrame = { id: number; broke: string } | { id?: undefined };
