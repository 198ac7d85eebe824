import { isDeepStrictEqual } from "util";
await Promise.resolve().then(() => isDeepStrictEqual(1, 1)).catch(() => {});
