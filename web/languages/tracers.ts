/** Each gives a source that traces itself, as docs/trace.md says. It throws if it cannot. */
export const tracers: Record<string, ((source: string) => string) | undefined> = {};
