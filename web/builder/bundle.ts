import * as esbuild from "esbuild";

/** The npm packages that have ended up in the site, for their licences. */
export const bundledPackages = new Set<string>();

export async function bundle(entry: string, options: esbuild.BuildOptions = {}): Promise<string> {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    keepNames: true,
    target: "es2022",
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
