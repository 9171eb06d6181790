// Makes each entry point one file, with its own WebAssembly module inside it.

import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { buildSync } from "esbuild";

for (const entry of ["index", "files"]) {
  const module = deflateRawSync(readFileSync(`generated/${entry}/engine_bg.wasm`), { level: 9 });
  buildSync({
    entryPoints: [`src/${entry}.ts`],
    outdir: "lib",
    bundle: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    alias: { "generated-engine": `./generated/${entry}/engine.js` },
    // Without this, the path that is there for the type checker would win over the alias.
    tsconfigRaw: {},
    define: { DEFLATED_MODULE: JSON.stringify(module.toString("base64")) },
  });
}
