// The editor's marked lines. They are part of its state, so each moves with the text.
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Each is on one line at most, and is a class of that line. */
export type Mark = "faulty" | "running";

/** `at` is the start of the line. Without it, the mark is taken away. */
export const setMark = StateEffect.define<{ kind: Mark; at?: number }>();

function fieldOf(kind: Mark): Extension {
  const line = Decoration.line({ class: kind });
  return StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marked, { changes, effects }) {
      const change = effects.find((effect) => effect.is(setMark) && effect.value.kind === kind);
      if (!change) return marked.map(changes);
      const { at } = change.value;
      return at === undefined ? Decoration.none : Decoration.set(line.range(at));
    },
    provide: (field) => EditorView.decorations.from(field),
  });
}

export const marks: Extension = [fieldOf("faulty"), fieldOf("running")];
