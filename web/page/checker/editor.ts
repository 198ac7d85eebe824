// The editor: CodeMirror, with the page's colours and marks for lines.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, type Extension, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  type ViewUpdate,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

type Mark = "faulty" | "running";
const MARGIN = 40;

interface Handlers {
  /** By the user. `survivors` counts the characters of the text before that are still there. */
  edited(text: string, survivors: number): void;
  run(): void;
}

function survivorsOf({ changes }: ViewUpdate): number {
  let count = 0;
  changes.iterGaps((_before, _after, length) => (count += length));
  return count;
}

export class Editor {
  readonly #looks = new Compartment();
  readonly #marks = { faulty: new Compartment(), running: new Compartment() };
  readonly #view: EditorView;
  #text: string;

  constructor(parent: HTMLElement, text: string, on: Handlers) {
    const run = { key: "Mod-Enter", run: () => (on.run(), true) };
    const listen = (update: ViewUpdate): void => {
      const isShown = update.transactions.some((one) => one.annotation(Transaction.remote));
      if (!update.docChanged || isShown) return;
      this.#text = update.state.doc.toString();
      on.edited(this.#text, survivorsOf(update));
    };
    this.#text = text;
    this.#view = new EditorView({
      parent,
      doc: text,
      extensions: [
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), indentUnit.of("    ")],
        syntaxHighlighting(classHighlighter),
        keymap.of([run, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        // A dropped file is the page's to decode.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(listen),
        this.#looks.of([]),
        Object.values(this.#marks).map((mark) => mark.of([])),
      ],
    });
  }

  show(text: string): void {
    if (text === this.#text) return;
    this.#text = text;
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    const effects = Object.values(this.#marks).map((mark) => mark.reconfigure([]));
    this.#view.dispatch({ changes, effects, annotations: Transaction.remote.of(true) });
  }

  dress(highlighting: Extension, label: string, whenEmpty: string): void {
    const labelled = EditorView.contentAttributes.of({ "aria-label": label });
    const effects = this.#looks.reconfigure([highlighting, placeholder(whenEmpty), labelled]);
    this.#view.dispatch({ effects });
  }

  /** Each kind of mark is on one line at most, and is a class of that line. */
  mark(kind: Mark, line: number | undefined): void {
    const view = this.#view;
    if (!line || line > view.state.doc.lines)
      return view.dispatch({ effects: this.#marks[kind].reconfigure([]) });
    const { from } = view.state.doc.line(line);
    const marks = Decoration.set(Decoration.line({ class: kind }).range(from));
    view.dispatch({ effects: this.#marks[kind].reconfigure(EditorView.decorations.of(marks)) });
    // Only the editor scrolls: on a phone the reader is further down, in the report.
    const { top, bottom } = view.lineBlockAt(from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom + MARGIN > scrollTop + clientHeight)
      view.scrollDOM.scrollTop = top - 2 * MARGIN;
  }

  focus(): void {
    this.#view.focus();
  }
}
