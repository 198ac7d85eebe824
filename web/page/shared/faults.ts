// What was thrown, in words for the reader.
import { Refusal } from "../../engine/engine";
import { Unjudged } from "../../sandbox/unjudged";
import { say } from "./words";

export const reasonOf = (fault: unknown): Unjudged["reason"] =>
  fault instanceof Unjudged ? fault.reason : ["page.broke", String(fault)];

export const messageOf = (fault: unknown): string =>
  fault instanceof Refusal ? fault.message : say(...reasonOf(fault));
