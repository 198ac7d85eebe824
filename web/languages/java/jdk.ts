// The JDK that the pack is made from. It must be 17, since natives/ relies on its insides.
import fs from "node:fs";

const FOLDER = "/usr/lib/jvm";

function isUsable(home: string): boolean {
  if (!fs.existsSync(`${home}/bin/javac`) || !fs.existsSync(`${home}/release`)) return false;
  return /^JAVA_VERSION="17\b/m.test(fs.readFileSync(`${home}/release`, "utf8"));
}

const installed = fs.existsSync(FOLDER) ? fs.readdirSync(FOLDER).sort() : [];
const homes = installed
  .filter((name) => name.startsWith("java-17-openjdk"))
  .map((name) => `${FOLDER}/${name}`);

/** Its folder, if the system has it. JDK17_HOME names another, or none if it is empty. */
export const jdk: string | undefined = (
  process.env.JDK17_HOME === undefined ? homes : [process.env.JDK17_HOME]
).find(isUsable);
