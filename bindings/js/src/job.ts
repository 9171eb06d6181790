// JavaScript's end of one task on one file. `engine/src/files.rs` calls its methods.

import { kindOf } from "./options.js";

/** A file's text, its bytes, or its bytes in chunks. The bytes may be gzip. */
export type FileInput = string | Uint8Array | ArrayBuffer | Iterable<Uint8Array>;

/** Which of the findings, duplicates or pairs to keep. */
export interface Page {
  /** How many to pass over first. The default is 0. */
  skip?: number | undefined;
  /** How many to keep at most. The default is 1,000, and `Infinity` keeps all. */
  limit?: number | undefined;
}

interface Handlers<Item> {
  parse: (document: string) => Item;
  each?: ((item: Item) => void) | undefined;
  write?: (chunk: Uint8Array<ArrayBuffer>) => void;
}

const DEFAULT_LIMIT = 1000;

/** By its tag, since an array from another frame is no instance of this one's class. */
function isOfClass(value: unknown, name: "Uint8Array" | "ArrayBuffer"): boolean {
  return Object.prototype.toString.call(value) === `[object ${name}]`;
}

function chunksOf(input: FileInput): Iterator<Uint8Array> {
  if (typeof input === "string") {
    return [new TextEncoder().encode(input)].values();
  }
  if (isOfClass(input, "Uint8Array")) {
    return [input as Uint8Array].values();
  }
  if (isOfClass(input, "ArrayBuffer")) {
    return [new Uint8Array(input as ArrayBuffer)].values();
  }
  if (Symbol.iterator in Object(input)) {
    return (input as Iterable<Uint8Array>)[Symbol.iterator]();
  }
  throw new TypeError(
    `\`input\` must be a string, bytes or an iterable of Uint8Array, not ${kindOf(input)}; ` +
      "for a File or Blob, pass `await file.arrayBuffer()`",
  );
}

export class Job<Item> {
  /** The items of the page. */
  readonly items: Item[] = [];
  /** How many items there were in all. */
  total = 0;

  readonly #chunks: Iterator<Uint8Array>;
  readonly #handlers: Handlers<Item>;
  readonly #skip: number;
  readonly #limit: number;
  #ready: Uint8Array = new Uint8Array();
  /** What the caller's code threw. It must not pass through the engine, so it waits here. */
  #failure: { thrown: unknown } | undefined;

  constructor(input: FileInput, page: Page, handlers: Handlers<Item>) {
    this.#chunks = chunksOf(input);
    this.#handlers = handlers;
    this.#skip = page.skip ?? 0;
    this.#limit = page.limit ?? DEFAULT_LIMIT;
  }

  available(): number | undefined {
    this.#guarded(() => this.#refill());
    return this.#failure ? undefined : this.#ready.length;
  }

  read(buffer: Uint8Array): void {
    buffer.set(this.#ready.subarray(0, buffer.length));
    this.#ready = this.#ready.subarray(buffer.length);
  }

  write(bytes: Uint8Array): void {
    this.#guarded(() => this.#handlers.write?.(bytes.slice()));
  }

  wants(): boolean {
    this.total += 1;
    return this.#isOnPage() || this.#handlers.each !== undefined;
  }

  take(document: string): void {
    this.#guarded(() => {
      const item = this.#handlers.parse(document);
      if (this.#isOnPage()) {
        this.items.push(item);
      }
      this.#handlers.each?.(item);
    });
  }

  /** Lets go of the input, and throws what the caller's code threw, if it did. */
  finish(): void {
    this.#chunks.return?.();
    if (this.#failure) {
      throw this.#failure.thrown;
    }
  }

  #isOnPage(): boolean {
    return this.total > this.#skip && this.items.length < this.#limit;
  }

  #refill(): void {
    while (this.#ready.length === 0) {
      const { done, value } = this.#chunks.next();
      if (done) {
        return;
      }
      if (!isOfClass(value, "Uint8Array")) {
        throw new TypeError(`each chunk of \`input\` must be a Uint8Array, not ${kindOf(value)}`);
      }
      this.#ready = value;
    }
  }

  #guarded(action: () => void): void {
    try {
      if (!this.#failure) {
        action();
      }
    } catch (thrown) {
      this.#failure = { thrown };
    }
  }
}
