// One worker compiles and another runs. So the compiler stays warm when a solution has to be ended,
// and the browser tunes the library's code to the solution alone.
import { type Runtime, Tool } from "../../sandbox/tool";
import { Unjudged } from "../../sandbox/unjudged";
import { REAL_HEAP } from "./vm/stops";

const compiler = new Tool("java");

export function newRuntime(runsSolutions: boolean): Runtime {
  const runner = new Tool("java", runsSolutions);
  return {
    async run(job, box, stop) {
      if (!("java" in MANIFEST)) throw new Unjudged("page.built-without-java");
      const tool = job.arguments[0].endsWith("javac") ? compiler : runner;
      const reply = await tool.run(job, box, stop);
      return reply.lacking === REAL_HEAP && tool === runner
        ? { ...reply, reason: "unjudged.memory" }
        : reply;
    },
    startAfresh: () => runner.startAfresh(),
  };
}

export const startsCold = true;

/** It uses what most solutions do, since each method is translated at its first call. */
export const warmUp = `import java.io.*;
import java.util.*;
public class Main {
  static int[][] table;
  static int best(int i) { return i < 1 ? 0 : Math.max(table[i][0], best(i - 1) + 1); }
  public static void main(String[] args) throws IOException {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    int n = Integer.parseInt(new StringTokenizer(reader.readLine().trim()).nextToken());
    int[] left = Arrays.stream(reader.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
    Set<Integer> right = new HashSet<>(List.of(new Scanner(reader).nextInt()));
    table = new int[n + 1][2];
    for (int[] row : table) Arrays.fill(row, -1);
    for (int i = 0; i < n; i++) if (right.contains(left[i]) && n > 1) table[i][0] += left[i];
    right.removeIf(card -> card > n);
    System.out.println("" + best(n));
  }
}`;
