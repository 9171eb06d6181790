// Makes each entry point one file, with its own WebAssembly module inside it.

import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { compress } from "lzma1";

/** Its window holds a whole module. A higher level would only have the decoder ask for more memory. */
const LEVEL = 5;

for (const entry of ["index", "files"]) {
  // LZMA leaves a module some 15% smaller than the best deflate does, which more than pays for its decoder.
  const module = compress(readFileSync(`generated/${entry}/engine_bg.wasm`), LEVEL);
  buildSync({
    entryPoints: [`src/${entry}.ts`],
    outdir: "lib",
    bundle: true,
    minifyWhitespace: true,
    minifySyntax: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    alias: { "generated-engine": `./generated/${entry}/engine.js` },
    // Without this, the path that is there for the type checker would win over the alias.
    tsconfigRaw: {},
    define: { COMPRESSED_MODULE: JSON.stringify(Buffer.from(module).toString("base64")) },
  });
}
