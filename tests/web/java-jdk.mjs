// The JDK that the page's Java is made from. Without one the page has no Java, and nor have its tests.
import fs from "node:fs";
import { root } from "./browser.mjs";

export const jdk = fs.readFileSync(`${root}build/web/jdk.txt`, "utf8");

/** Options for a test. */
export const needsJava = { skip: !jdk && "there is no JDK 17" };
