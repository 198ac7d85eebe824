// The JDK that the page's Java is made from. Without one the page has no Java, and nor have its tests.
import fs from "node:fs";

const JDKS = "/usr/lib/jvm";

export const jdk = (fs.existsSync(JDKS) ? fs.readdirSync(JDKS) : [])
  .filter((name) => name.startsWith("java-17-openjdk"))
  .map((name) => `${JDKS}/${name}`)
  .find((home) => fs.existsSync(`${home}/bin/javac`));

/** Options for a test. */
export const needsJava = { skip: !jdk && "there is no JDK 17" };
