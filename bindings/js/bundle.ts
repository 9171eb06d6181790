// Makes each entry point one file, with its own WebAssembly module inside it.

import { readFileSync } from "node:fs";
import { deflateAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";

for (const entry of ["index", "files"]) {
  // Zopfli writes ordinary deflate, some 8% smaller than Node's zlib does.
  const module = await deflateAsync(readFileSync(`generated/${entry}/engine_bg.wasm`), { numiterations: 5 });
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
    define: { DEFLATED_MODULE: JSON.stringify(Buffer.from(module).toString("base64")) },
  });
}
