import type { Variant } from "fenlint/files";
import type { Editor } from "./editor/editor";
import type { Words } from "./words/english";

/** What all panels share. Each is drawn again when it changes. */
export interface Settings {
  words: Words;
  readonly chess960: HTMLInputElement;
}

/** What one tab shows. */
export interface Panel {
  draw(): void;
  /** Drops all that the reader has entered. */
  forget(): void;
  /** The box that a paste or an undo is meant for, wherever the focus is. */
  readonly editor?: Editor | undefined;
}

export interface EditorPanel extends Panel {
  readonly editor: Editor;
}

/** With the switch off the variant is left open, so that the engine may recognise Chess960. */
export function variantOf({ chess960 }: Settings): Variant | undefined {
  return chess960.checked ? "chess960" : undefined;
}
