// The crate, as WebAssembly. Everything that the package knows of chess or FEN comes through here.

import * as wasm from "generated-engine";
import { decompress } from "lzma1";

/** The module, compressed and in Base64, which `bundle.ts` puts here. */
declare const COMPRESSED_MODULE: string;

let isStarted = false;

// It is compiled synchronously, on first use. A top-level `await` would need configuration in older bundlers and
// could not be loaded by `require`; and browsers compile a module of this size synchronously since Chrome 115.
function start(): void {
  const bytes = atob(COMPRESSED_MODULE);
  const compressed = new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index));
  wasm.initSync({ module: decompress(compressed) });
  isStarted = true;
}

/** Runs `use` on the engine. The engine refuses an option by throwing its message, which becomes a `RangeError`. */
export function withEngine<T>(use: (engine: typeof wasm) => T): T {
  if (!isStarted) {
    start();
  }
  try {
    return use(wasm);
  } catch (thrown) {
    throw typeof thrown === "string" ? new RangeError(thrown) : thrown;
  }
}
