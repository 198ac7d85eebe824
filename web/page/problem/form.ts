// The boxes for a problem's title, limits and examples.
import type { Style } from "../../engine/shapes";
import { refuseLongPastes } from "../shared/deal-box";
import { byId, element, setValue } from "../shared/dom";
import { whenChanged } from "../shared/store";
import { language, say } from "../shared/words";
import {
  SAMPLE,
  SETTINGS,
  TABLE,
  changeFiles,
  isPackage,
  settingIn,
  textOf,
  withSetting,
} from "./folder";
import { type KeptProblem, currentProblem } from "./kept";
import { opening } from "./opening";

const styleBox = byId<HTMLSelectElement>("problem-style");
const titleBox = byId<HTMLInputElement>("problem-title");
const tableBox = byId<HTMLTextAreaElement>("problem-table");
const samples = byId("problem-samples");

/** Each with its key in the settings, and how many of that key's units one of its own is. */
const LIMITS = [
  { box: byId<HTMLInputElement>("problem-seconds"), key: "timeLimitMs", unit: 1000 },
  { box: byId<HTMLInputElement>("problem-megabytes"), key: "memoryLimitMb", unit: 1 },
];

const settings = (): string => textOf(currentProblem().files[SETTINGS]);

function edits(box: HTMLTextAreaElement, path: () => string): void {
  box.oninput = () => changeFiles({ [path()]: box.value });
  refuseLongPastes(box, () => opening.update({ refusal: say("page.problem.long-paste") }));
}

function sampleNumbers({ files }: KeptProblem): string[] {
  const typed = Object.keys(files).filter((path) => typeof files[path] === "string");
  const numbers = new Set(typed.flatMap((path) => SAMPLE.exec(path)?.[1] ?? []));
  const isTyped = (number: string): boolean =>
    ["in", "out"].every((side) => typeof files[`sample_${number}.${side}`] !== "object");
  return [...(numbers.size > 0 ? numbers : ["1"])]
    .filter(isTyped)
    .sort((a, b) => Number(a) - Number(b));
}

function newSampleBox(): HTMLElement {
  const box = Object.assign(element("textarea", ""), { rows: 3, spellcheck: false });
  edits(box, () => box.name);
  return element("label", "", element("span", ""), box);
}

function drawSamples(problem: KeptProblem): void {
  const boxes = sampleNumbers(problem).flatMap((number) =>
    ["in", "out"].map((side) => ({ number, side })),
  );
  while (samples.children.length > boxes.length) samples.lastElementChild?.remove();
  while (samples.children.length < boxes.length) samples.append(newSampleBox());
  boxes.forEach(({ number, side }, index) => {
    const [label, box] = samples.children[index].children as unknown as [
      HTMLElement,
      HTMLTextAreaElement,
    ];
    label.textContent = say(`page.problem.sample-${side}`, number);
    box.name = `sample_${number}.${side}`;
    setValue(box, textOf(problem.files[box.name]));
  });
}

const draw = whenChanged((problem: KeptProblem) => {
  setValue(styleBox, problem.style);
  setValue(titleBox, problem.name);
  setValue(tableBox, textOf(problem.files[TABLE]));
  for (const { box, key, unit } of LIMITS) {
    const value = Number(settingIn(settings(), key)) / unit;
    if (box !== document.activeElement) setValue(box, value ? String(value) : "");
  }
  LIMITS[0].box.placeholder = problem.style === "function" ? "10" : "";
  byId("problem-basics").hidden = isPackage(problem);
  byId("for-function").hidden = problem.style !== "function";
  byId("for-program").hidden = problem.style !== "program" || isPackage(problem);
  drawSamples(problem);
});

export const drawForm = (problem: KeptProblem): void => draw(problem, language());

styleBox.onchange = () => changeFiles({}, { style: styleBox.value as Style });
titleBox.oninput = () =>
  changeFiles(
    { [SETTINGS]: withSetting(settings(), "title", titleBox.value.trim()) },
    { name: titleBox.value },
  );
for (const { box, key, unit } of LIMITS)
  box.oninput = () =>
    changeFiles({
      [SETTINGS]: withSetting(settings(), key, box.value && Math.round(box.valueAsNumber * unit)),
    });
edits(tableBox, () => TABLE);
byId("add-sample").onclick = () => {
  const taken = Object.keys(currentProblem().files).map((path) =>
    Number(SAMPLE.exec(path)?.[1] ?? 0),
  );
  const shown = Object.fromEntries(
    [...samples.querySelectorAll("textarea")].map(({ name, value }) => [name, value]),
  );
  changeFiles({ ...shown, [`sample_${Math.max(1, ...taken) + 1}.in`]: "" });
  [...samples.querySelectorAll("textarea")].at(-2)?.focus();
};
