// A reload keeps the reports. With its trace one may be megabytes, so it goes to IndexedDB, where it
// takes no room from the sources. The tab holds only its key. Any of them may be forgotten.
import { delMany, get, keys, promisifyRequest } from "idb-keyval";
import { database } from "../../engine/database";
import { OWN } from "../../engine/shapes";
import { newId, problemsRead } from "../problem/kept";
import { byId } from "../shared/dom";
import { inTab } from "../shared/storage";
import { whenChanged } from "../shared/store";
import { type Level, type Outcome, type Run, fullRun, ownRun, wasCutShort } from "./run";

type Reported = Extract<Outcome, { is: "reported" }>;

interface Stored {
  /** Another build may word, shape or judge it otherwise. */
  build: string;
  outcome: Reported;
}

interface Note {
  /** Keys sort by age. */
  key: string;
  opened: Level[];
}

/** Of all tabs. A tab that is closed cannot take its own away. */
const MOST_REPORTS = 8;

const BUILD = byId<HTMLMetaElement>("build").content;
const reports = database("reports");

async function store(key: string, outcome: Reported): Promise<void> {
  await reports("readwrite", (records) => {
    records.put({ build: BUILD, outcome } satisfies Stored, key);
    records.transaction.commit(); // now, since a reload may follow at once
    return promisifyRequest(records.transaction);
  });
}

async function makeRoom(gone?: string): Promise<void> {
  const others = (await keys<string>(reports)).filter((key) => key !== gone);
  await delMany([...others.slice(0, 1 - MOST_REPORTS), ...(gone ? [gone] : [])], reports);
}

class Keeper {
  #outcome?: Outcome;
  #note?: Note;

  constructor(
    readonly run: Run,
    readonly name: string,
  ) {
    this.#note = inTab.getValue(name);
  }

  get key(): string {
    return this.#note?.key ?? "";
  }

  async restore(): Promise<void> {
    const note = this.#note;
    const stored = note && (await get<Stored>(note.key, reports).catch(() => undefined));
    if (!note || stored?.build !== BUILD) return;
    if (stored.outcome.request.game === OWN) await problemsRead();
    if (this.#note === note)
      this.run.update({ outcome: (this.#outcome = stored.outcome), opened: note.opened });
  }

  readonly follow = whenChanged((outcome: Outcome | undefined, opened: Level[]) => {
    if (outcome !== this.#outcome) this.#replace(outcome);
    if (outcome && this.#note) inTab.setValue(this.name, { ...this.#note, opened });
  });

  #replace(outcome: Outcome | undefined): void {
    const old = this.#note;
    this.#outcome = outcome;
    this.#note = undefined;
    inTab.remove(this.name);
    if (outcome?.is === "reported") {
      this.#note = { key: `${Date.now()} ${newId()}`, opened: [] };
      store(this.#note.key, outcome).catch(() => {});
    } else if (old || outcome?.is === "running") {
      makeRoom(old?.key).catch(() => {});
    }
  }
}

const keepers = [new Keeper(fullRun, "report"), new Keeper(ownRun, "own-report")];

/** The newest comes last, as it did, so that the steps are its own. */
export async function restoreReports(): Promise<void> {
  for (const keeper of keepers.sort((one, other) => one.key.localeCompare(other.key)))
    await keeper.restore();
  // The run that was under way had given up its report.
  if (wasCutShort)
    (fullRun.value.outcome ? ownRun : fullRun).tell({ is: "notice", words: ["page.crashed"] });
}

export function keepReports(): void {
  for (const { run, follow } of keepers) follow(run.value.outcome, run.value.opened);
}
