// The worker that stands in for `instrument LANGUAGE`. It reads a source, and prints its traced copy.
import { serve } from "../../sandbox/serve";
import { tracers } from "../tracers";

serve({
  load() {},
  put() {},
  run({ arguments: [, language], input }) {
    try {
      return { ending: "exited", code: 0, output: tracers[language]?.(input) ?? "", errors: "" };
    } catch (fault) {
      return { ending: "exited", code: 1, output: "", errors: String(fault) };
    }
  },
});
