import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("the package has the crate's version", () => {
  const [, version] = /\[workspace\.package\]\s+version = "(.+)"/.exec(read("../../../Cargo.toml"));
  assert.equal(JSON.parse(read("../package.json")).version, version);
});

test("without the file code it is at most 250 KB gzipped", (context) => {
  const [index, files] = ["index", "files"].map((entry) => gzipSync(read(`../lib/${entry}.js`), { level: 9 }).length);
  context.diagnostic(`gzipped: index.js ${index} bytes, files.js ${files} bytes`);
  assert.ok(index <= 250_000);
});
