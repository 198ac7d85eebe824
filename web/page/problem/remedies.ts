// What can be done about a report that rests on guessed inputs.
import type { Report } from "../../engine/shapes";
import { isOwn } from "../frame/place";
import { type Child, button } from "../shared/dom";
import { say } from "../shared/words";
import { addFile, showGenerator } from "./programs";

export function remediesFor({ verdict, shows_little }: Report): Child[] {
  if (!isOwn() || (verdict !== "DIFF" && !shows_little)) return [];
  return [
    button(say("page.problem.edit-generator"), showGenerator, { className: "edit-generator" }),
    verdict === "DIFF" &&
      button(say("page.problem.add-correct"), () => addFile("correct"), {
        className: "second-solution",
      }),
  ];
}
