// The controls that say when two records count as the same.

import type { By, SamenessOptions } from "fenlint/files";
import { checkbox, html, labelled } from "../dom";
import type { Label } from "../words/english";

const CHOICES: Record<By, Label> = {
  record: "byRecord",
  position: "byPosition",
  "board-and-side": "byBoardAndSide",
  board: "byBoard",
};

export class SamenessChooser {
  readonly element: HTMLElement;
  private readonly by: HTMLSelectElement;
  private readonly mirrors = checkbox("mirrors");

  constructor(private readonly changed: () => void) {
    const choices = Object.entries(CHOICES).map(([value, words]) => html("option", { value, "data-words": words }));
    this.by = html("select", { autocomplete: "off" }, ...choices);
    this.element = html("div", { class: "choices" }, labelled("by", this.by), this.mirrors.element);
    this.element.addEventListener("change", changed);
  }

  get options(): SamenessOptions {
    return { by: this.by.value as By, mirrors: this.mirrors.input.checked };
  }

  choose(by: By): void {
    this.by.value = by;
    this.changed();
  }

  reset(): void {
    this.by.selectedIndex = 0;
    this.mirrors.input.checked = false;
  }
}
