// The editor: CodeMirror, with the page's colours and a mark for the faulty line.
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
  readonly #mark = new Compartment();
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
        this.#mark.of([]),
      ],
    });
  }

  show(text: string): void {
    if (text === this.#text) return;
    this.#text = text;
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    const effects = this.#mark.reconfigure([]);
    this.#view.dispatch({ changes, effects, annotations: Transaction.remote.of(true) });
  }

  dress(highlighting: Extension, label: string, whenEmpty: string): void {
    const labelled = EditorView.contentAttributes.of({ "aria-label": label });
    const effects = this.#looks.reconfigure([highlighting, placeholder(whenEmpty), labelled]);
    this.#view.dispatch({ effects });
  }

  mark(line: number | undefined): void {
    const view = this.#view;
    if (!line || line > view.state.doc.lines)
      return view.dispatch({ effects: this.#mark.reconfigure([]) });
    const { from } = view.state.doc.line(line);
    const marks = Decoration.set(Decoration.line({ class: "faulty" }).range(from));
    view.dispatch({ effects: this.#mark.reconfigure(EditorView.decorations.of(marks)) });
    // Only the editor scrolls: on a phone the reader is further down, in the report.
    view.scrollDOM.scrollTop = view.lineBlockAt(from).top - 80;
  }

  focus(): void {
    this.#view.focus();
  }
}
