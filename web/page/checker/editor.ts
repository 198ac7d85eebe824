// The editor: CodeMirror, with the page's colours and marks for lines.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, type Extension, Transaction } from "@codemirror/state";
import { EditorView, type ViewUpdate, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Edit } from "./draft";
import { type Mark, marks, setMark } from "./marks";

const MARGIN = 40;

interface Handlers {
  /** By the user. */
  edited(edit: Edit): void;
  run(): void;
}

function editOf({ changes, startState, state, transactions }: ViewUpdate): Edit {
  let removed = "";
  changes.iterChangedRanges((from, to) => (removed += startState.sliceDoc(from, to)));
  const isPaste = transactions.some((one) => one.isUserEvent("input.paste"));
  return { source: state.doc.toString(), removed, isPaste };
}

export class Editor {
  readonly #looks = new Compartment();
  readonly #history = new Compartment();
  readonly #view: EditorView;
  #text: string;

  constructor(parent: HTMLElement, text: string, on: Handlers) {
    const run = { key: "Mod-Enter", run: () => (on.run(), true) };
    const listen = (update: ViewUpdate): void => {
      const isShown = update.transactions.some((one) => one.annotation(Transaction.remote));
      if (!update.docChanged || isShown) return;
      const edit = editOf(update);
      this.#text = edit.source;
      on.edited(edit);
    };
    this.#text = text;
    this.#view = new EditorView({
      parent,
      doc: text,
      extensions: [
        [
          lineNumbers(),
          this.#history.of(history()),
          indentOnInput(),
          bracketMatching(),
          indentUnit.of("    "),
        ],
        syntaxHighlighting(classHighlighter),
        keymap.of([run, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        // A dropped file is the page's to decode.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(listen),
        this.#looks.of([]),
        marks,
      ],
    });
  }

  show(text: string): void {
    if (text === this.#text) return;
    this.#text = text;
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    const annotations = [Transaction.remote.of(true), isolateHistory.of("full")];
    this.#view.dispatch({ changes, annotations });
  }

  forgetHistory(): void {
    for (const next of [[], history()])
      this.#view.dispatch({ effects: this.#history.reconfigure(next) });
  }

  dress(highlighting: Extension, label: string, whenEmpty: string): void {
    const labelled = EditorView.contentAttributes.of({ "aria-label": label });
    const effects = this.#looks.reconfigure([highlighting, placeholder(whenEmpty), labelled]);
    this.#view.dispatch({ effects });
  }

  mark(kind: Mark, line: number | undefined): void {
    const view = this.#view;
    const at = line && line <= view.state.doc.lines ? view.state.doc.line(line).from : undefined;
    view.dispatch({ effects: setMark.of({ kind, at }) });
    if (at === undefined) return;
    // Only the editor scrolls: on a phone the reader is further down, in the report.
    const { top, bottom } = view.lineBlockAt(at);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom + MARGIN > scrollTop + clientHeight)
      view.scrollDOM.scrollTop = top - 2 * MARGIN;
  }

  focus(): void {
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }
}
