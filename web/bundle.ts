// Puts the script, the styles and the WebAssembly module into one HTML file, under a policy that allows only them.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const LARGEST = 800_000;

function bundled(entry: string, constants: Record<string, string> = {}): string {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const options = { bundle: true, minify: true, write: false, charset: "utf8", target: "es2022" } as const;
  return buildSync({ ...options, entryPoints: [entry], define }).outputFiles[0]?.text ?? "";
}

function hash(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const style = bundled("src/style.css");
const script = bundled("src/main.ts", {
  ENGINE: gzipSync(readFileSync("generated/engine_bg.wasm"), { level: 9 }).toString("base64"),
  WORKER: bundled("src/worker.ts"),
});
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];
const parts: Record<string, string> = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
  style: `<style>${style}</style>`,
  pieces: readFileSync("src/pieces.svg", "utf8"),
  script: `<script>${script}</script>`,
};
const page = readFileSync("src/index.html", "utf8").replace(
  /<!-- (\w+) -->/g,
  (comment, name) => parts[name] ?? comment,
);

const size = Buffer.byteLength(page);
if (size > LARGEST) {
  throw new Error(`the page is ${size} bytes, over its limit of ${LARGEST}`);
}
mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.html", page);
console.log(`wrote web/dist/index.html, ${Math.round(size / 1000)} KB`);
