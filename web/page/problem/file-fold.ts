// One of a problem's text files, folded away. Its text is on the page only while it is open.
import { editors } from "../../languages/editors";
import type { Edit } from "../checker/draft";
import { Editor } from "../checker/editor";
import { guessLanguages } from "../checker/guess";
import { languageNamed } from "../checker/reading";
import { button, element, setText, setValue } from "../shared/dom";
import { whenChanged } from "../shared/store";
import { introduction, language, say } from "../shared/words";
import { changeFiles } from "./folder";
import { currentProblem } from "./kept";

export interface FileShown {
  path: string;
  text: string;
  /** It is only offered: the problem gets it with the first edit. */
  isOffer: boolean;
}

const ROLES = ["correct", "generator", "validator", "checker", "description"];

export const roleOf = (path: string): string =>
  ROLES.find((role) => path.toLowerCase().startsWith(role)) ?? "other";
export const stemOf = (path: string): string => path.replace(/\.[^.]*(\.txt)?$/, "");

function pathIn(toolchain: string, path: string): string {
  const extension = introduction().languages.find(({ name }) => name === toolchain)?.extensions[0];
  const renamed = stemOf(path) + extension;
  return toolchain === languageNamed(path) || renamed in currentProblem().files ? path : renamed;
}

export class FileFold {
  readonly #title = element("span", "");
  readonly #facts = element("span", "soft");
  readonly #use = element("p", "soft");
  readonly #code = element("div", "code");
  readonly #language = element(
    "select",
    "",
    ...introduction().languages.map(({ name }) => new Option(name)),
  );
  readonly #remove = button("", () => this.#askToRemove());
  readonly node = element(
    "details",
    "",
    element("summary", "", this.#title, " ", this.#facts),
    element("div", "", this.#use, this.#code, element("div", "row", this.#language, this.#remove)),
  );
  #file: FileShown;
  #editor?: Editor;
  #isTyping = false;

  constructor(
    file: FileShown,
    readonly run: () => void,
  ) {
    this.#file = file;
    this.node.open = file.text === "" && roleOf(file.path) === "correct";
    this.node.ontoggle = () => this.draw(this.#file);
    this.#language.onchange = () =>
      this.#write(pathIn(this.#language.value, this.#file.path), this.#file.text);
  }

  draw(file: FileShown): void {
    // It would give the answer away to one who only wanted a counterexample.
    const hasArrived = this.#file.text.trim() === "" && file.text.trim() !== "" && !this.#isTyping;
    if (hasArrived && roleOf(file.path) === "correct") this.node.open = false;
    const { path, text, isOffer } = (this.#file = file);
    const [role, toolchain] = [roleOf(path), languageNamed(path)];
    const title = role === "other" ? path : say(`page.problem.${role}`);
    const lines = text.trim()
      ? say("page.problem.lines", path, text.trimEnd().split("\n").length)
      : "";
    this.node.dataset.role = role;
    setText(this.#title, role === "other" && lines ? "" : title);
    setText(
      this.#facts,
      isOffer && text ? say(`page.problem.offer.${currentProblem().style}`) : lines,
    );
    setText(
      this.#use,
      role === "other" || role === "description" ? "" : say(`page.problem.${role}-use`),
    );
    setText(this.#remove, say("page.problem.remove"));
    this.#remove.hidden = isOffer;
    this.#language.hidden = !toolchain || !text.trim();
    this.#language.setAttribute("aria-label", say("page.language"));
    setValue(this.#language, toolchain ?? "");
    if (!this.node.open) return this.close();
    this.#editor ??= new Editor(this.#code, text, {
      edited: (edit) => this.#edited(edit),
      run: this.run,
    });
    this.#editor.show(text);
    this.#dress(this.#editor, toolchain, title, language());
  }

  show(): void {
    this.node.open = true;
    this.draw(this.#file);
    this.node.scrollIntoView({ block: "center" });
    this.#editor?.focus();
  }

  close(): void {
    const editor = this.#editor;
    this.#editor = undefined;
    queueMicrotask(() => editor?.destroy()); // it may be in the middle of telling of an edit
  }

  readonly #dress = whenChanged((editor: Editor, toolchain: string | undefined, title: string) =>
    editor.dress(toolchain ? editors[toolchain].highlighting : [], title, ""),
  );

  #write(path: string, text: string): void {
    changeFiles({ [this.#file.path]: undefined, [path]: text });
  }

  #edited({ source, removed, isPaste }: Edit): void {
    const { path, text: before } = this.#file;
    const isNew =
      before.length - removed.length < source.length / 2 || guessLanguages(before).length === 0;
    const guesses = isNew && languageNamed(path) ? guessLanguages(source) : [];
    const isOther = guesses.length > 0 && !guesses.includes(languageNamed(path) ?? "");
    this.#isTyping = !isPaste;
    this.#write(isOther ? pathIn(guesses[0], path) : path, source);
    this.#isTyping = false;
    if (!this.node.open) this.node.querySelector("summary")?.focus();
  }

  #askToRemove(): void {
    const { path, text } = this.#file;
    if (!text.trim() || confirm(say("page.problem.remove-file", path)))
      changeFiles({ [path]: undefined });
  }
}
