// Puts the script and the styles into one HTML file, under a policy that allows only them.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const LARGEST = 800_000;
/** The oldest that `docs/browser.md` names. Newer syntax is rewritten for them, or fails the build. */
const BROWSERS = ["chrome115", "firefox117", "safari16.5"];

function bundled(entry: string): string {
  const options = { bundle: true, minify: true, write: false, charset: "utf8", target: BROWSERS } as const;
  return buildSync({ ...options, entryPoints: [entry] }).outputFiles[0]?.text ?? "";
}

function hash(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const style = bundled("src/style/index.css");
const script = bundled("src/main.ts");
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
