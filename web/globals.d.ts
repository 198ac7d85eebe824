// What builder/ fills in: the packs of runtimes, and the way to them from the page.
type Manifest = Record<string, { parts: string[]; sizes: [string, number][] }>;
declare const MANIFEST: Manifest;
declare const SITE: string;
/** The files of examples/mistaken, by name. */
declare const WRONG_SOLUTIONS: Record<string, string>;

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

declare module "*.java" {
  const text: string;
  export default text;
}

declare module "*.md" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.yaml" {
  const text: string;
  export default text;
}
