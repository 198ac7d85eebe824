import * as esbuild from "esbuild";

/** The oldest that the page is built for. index.html tells an older one by what it lacks. */
export const OLDEST_BROWSERS = ["Chrome 112", "Edge 112", "Firefox 115", "Safari 16.4"];

/** The npm packages that have ended up in the site, for their licences. */
export const bundledPackages = new Set<string>();

export async function bundle(entry: string, options: esbuild.BuildOptions = {}): Promise<string> {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    keepNames: true,
    target: OLDEST_BROWSERS.map((browser) => browser.toLowerCase().replace(" ", "")),
    charset: "utf8",
    external: ["node:*", "ws"],
    loader: { ".py": "text" },
    logOverride: { "direct-eval": "silent" },
    ...options,
    define: { "import.meta.url": '"https://runtime.invalid/"', ...options.define },
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /node_modules\/((@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) bundledPackages.add(name);
  }
  return outputFiles[0].text;
}
