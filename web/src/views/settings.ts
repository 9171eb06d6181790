import type { Words } from "../words/english";

/** What all panels share. Each is drawn again when it changes. */
export interface Settings {
  words: Words;
  readonly chess960: HTMLInputElement;
}
