// The editor: CodeMirror, with the page's colours and a mark for the faulty line.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {import("@codemirror/state").StateEffectType<number>} The line's start, or -1. */
const markAt = StateEffect.define();
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, change) {
    const at = change.effects.find((effect) => effect.is(markAt))?.value;
    if (at === undefined) return marks.map(change.changes);
    return at < 0 ? Decoration.none : Decoration.set(Decoration.line({ class: "faulty" }).range(at));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #looks = new Compartment();

  /**
   * @param {HTMLElement} parent
   * @param {string} text
   * @param {{ changed: (pasted: boolean) => void, run: () => void }} on
   */
  constructor(parent, text, on) {
    const run = { key: "Mod-Enter", run: () => (on.run(), true) };
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), indentUnit.of("    "), faultyLine],
        syntaxHighlighting(classHighlighter),
        keymap.of([run, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        // A dropped file is the page's to decode.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (docChanged) on.changed(transactions.some((one) => one.isUserEvent("input.paste")));
        }),
        this.#looks.of([]),
      ],
    });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  set text(insert) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert }, effects: markAt.of(-1) });
  }

  /**
   * @param {string} language
   * @param {string} label
   * @param {string} whenEmpty
   */
  dress(language, label, whenEmpty) {
    const syntax = { Python: pythonLanguage, JavaScript: javascriptLanguage }[language] ?? cpp();
    const looks = [syntax, placeholder(whenEmpty), EditorView.contentAttributes.of({ "aria-label": label })];
    this.view.dispatch({ effects: this.#looks.reconfigure(looks) });
  }

  /** @param {number | null} line */
  mark(line) {
    const { doc } = this.view.state;
    const at = line && line <= doc.lines ? doc.line(line).from : -1;
    this.view.dispatch({ effects: markAt.of(at) });
    if (at >= 0) this.view.scrollDOM.scrollTop = this.view.lineBlockAt(at).top - 80;
  }
}
