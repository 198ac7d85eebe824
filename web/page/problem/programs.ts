// The list of a problem's programs and settings, with those that it is offered.
import { askEngine } from "../../engine/engine";
import type { Drafted } from "../../engine/shapes";
import { byId, fill, setText } from "../shared/dom";
import { Store, whenChanged } from "../shared/store";
import { language, say } from "../shared/words";
import { openTab } from "../workbench/tabs";
import { FileFold, type FileShown, roleOf, stemOf } from "./file-fold";
import { SAMPLE, TABLE, changeFiles, isPackage, textOf } from "./folder";
import { type KeptProblem, currentProblem } from "./kept";

const ORDER = ["description", "correct", "generator", "validator", "checker", "other"];

const list = byId("problem-programs");
const othersBox = byId<HTMLSelectElement>("problem-other-files");
/** From the table, as soon as that can be read. */
export const drafted = new Store<{ last?: Drafted }>({});
let folds = new Map<string, FileFold>();

const redraft = whenChanged(async (examples: string) => {
  const reply = await askEngine(language(), "problem-draft", { examples }).catch(() => undefined);
  if (examples === textOf(currentProblem().files[TABLE])) drafted.update({ last: reply });
});

const generatorStarter = (): string => `# GUESS: ${say("page.problem.starter.mark")}
import random
import sys

random.seed(int(sys.argv[1]))

# ${say("page.problem.starter.generator")}
n = random.randint(1, 8)
print(n)
print(*[random.randint(1, 9) for _ in range(n)])
`;

function filesOf(problem: KeptProblem): FileShown[] {
  const shown = Object.entries(problem.files).flatMap(([path, text]) =>
    typeof text === "string" && path !== TABLE && !SAMPLE.test(path)
      ? { path, text, isOffer: false }
      : [],
  );
  const lacks = (role: string): boolean =>
    !isPackage(problem) && !Object.keys(problem.files).some((path) => roleOf(path) === role);
  const generator =
    problem.style === "function" ? drafted.value.last?.generator : generatorStarter();
  if (lacks("correct")) shown.push({ path: "correct.py", text: "", isOffer: true });
  if (lacks("generator") && generator)
    shown.push({ path: "generator.py", text: generator, isOffer: true });
  const rank = ({ path }: FileShown): number => ORDER.indexOf(roleOf(path));
  return shown.sort((a, b) => rank(a) - rank(b) || stemOf(a.path).localeCompare(stemOf(b.path)));
}

/** A fold stays the same one while its file's language changes, and with it the name. */
const drawFolds = whenChanged((problem: KeptProblem) => {
  const files = filesOf(problem);
  const next = new Map<string, FileFold>();
  for (const file of files) {
    const hasTwin = files.some(
      (other) => other !== file && stemOf(other.path) === stemOf(file.path),
    );
    const key = `${problem.id}/${hasTwin ? file.path : stemOf(file.path)}`;
    const fold = folds.get(key) ?? new FileFold(file, () => byId("run-check").click());
    fold.draw(file);
    next.set(key, fold);
  }
  for (const [key, fold] of folds) {
    if (next.has(key)) continue;
    fold.close();
    fold.node.remove();
  }
  // One that is moved loses the focus.
  [...next.values()].forEach(({ node }, index) => {
    if (list.children[index] !== node) list.insertBefore(node, list.children[index] ?? null);
  });
  folds = next;

  const others = Object.keys(problem.files).filter(
    (path) => typeof problem.files[path] !== "string",
  );
  byId("problem-others").hidden = others.length === 0;
  setText(byId("problem-others-count"), say("page.problem.others", others.length));
  fill(othersBox, ...others.sort().map((path) => new Option(path)));
  const has = (role: string): boolean =>
    files.some(({ path, text }) => roleOf(path) === role && (role !== "correct" || text !== ""));
  byId("add-correct").hidden = isPackage(problem) || !has("correct");
  for (const role of ["validator", "checker"])
    byId(`add-${role}`).hidden = isPackage(problem) || has(role);
});

export function drawPrograms(problem: KeptProblem): void {
  if (problem.style === "function") redraft(textOf(problem.files[TABLE]), language());
  drawFolds(problem, drafted.value, language());
}

function show(isIt: (fold: FileFold, key: string) => boolean): void {
  openTab("problem");
  byId<HTMLDetailsElement>("problem-form").open = true;
  [...folds].find(([key, fold]) => isIt(fold, key))?.[1].show();
}

export const showGenerator = (): void => show(({ node }) => node.dataset.role === "generator");

export function addFile(role: string): void {
  const stems = Object.keys(currentProblem().files).map(stemOf);
  let stem = role;
  for (let number = 2; stems.includes(stem); number++) stem = `${role}_${number}`;
  changeFiles({ [`${stem}.py`]: "" });
  show((_, key) => key.endsWith(`/${stem}`));
}

byId("remove-other").onclick = () => {
  const { value: path } = othersBox;
  if (confirm(say("page.problem.remove-file", path))) changeFiles({ [path]: undefined });
};
for (const role of ["correct", "validator", "checker"])
  byId(`add-${role}`).onclick = () => addFile(role);
