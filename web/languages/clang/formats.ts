// A `scanf` whose format has another size than its variable on a judge, by the compiler's warning.
const TYPE = /'([^']+ \*)'(?: \(aka '([^']+)'\))?/.source;
const WARNING = new RegExp(
  `:(\\d+):\\d+: warning: format specifies type ${TYPE} but the argument has type ${TYPE}`,
  "g",
);
const INTEGER = /^(?:unsigned |signed )?(char|short|int|long|long long) \*$/;

const integerIn = (type: string): string => INTEGER.exec(type)?.[1] ?? "";

/** The line of the first that a run here says nothing of. */
export function lineOfMisfit(warnings: string): string | undefined {
  for (const [, line, format, plainFormat, given, plainGiven] of warnings.matchAll(WARNING)) {
    const [written, held] = [plainFormat ?? format, plainGiven ?? given].map(integerIn);
    const overruns = written.startsWith("long") && ["char", "short", "int"].includes(held);
    const fillsHalf = written === "int" && held === "long";
    if (overruns || fillsHalf) return line;
  }
}
