// A text box whose mistakes are underlined in place.

import { fill, html } from "../dom";
import type { Columns, Diagnostic } from "../engine";

/** Past this many characters the text is no FEN, and is mirrored in one piece. */
const MARKED = 2048;

export class Editor {
  private readonly box: HTMLTextAreaElement;
  private readonly mirror = html("div", { class: "mirror", "aria-hidden": "true" });
  /** One for each column, and one for the end. */
  private characters: HTMLElement[] = [];

  constructor(
    host: HTMLElement,
    id: string,
    text: string,
    private readonly changed: () => void,
  ) {
    // A browser's spelling checker may send what is typed to a server.
    const attributes = { spellcheck: "false", autocomplete: "off", autocapitalize: "off", autocorrect: "off" };
    this.box = html("textarea", { id, rows: 1, ...attributes });
    this.box.value = text;
    this.box.addEventListener("input", changed);
    this.box.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
    fill(host, html("div", { class: "editor", dir: "ltr", translate: "no" }, this.mirror, this.box));
  }

  get text(): string {
    return this.box.value;
  }

  set text(text: string) {
    this.box.value = text;
    this.changed();
  }

  /** Columns count code points, as the crate does, and not UTF-16 units. */
  replace({ column, end_column }: Columns, replacement: string): void {
    const characters = [...this.text];
    const before = characters.slice(0, column - 1).join("") + replacement;
    this.text = before + characters.slice(end_column - 1).join("");
    this.box.focus();
    this.box.setSelectionRange(before.length, before.length);
  }

  underline(diagnostics: Diagnostic[]): void {
    const all = [...this.text];
    const pieces = [...all.slice(0, MARKED), `${all.slice(MARKED).join("")}\u200b`];
    this.characters = pieces.map((piece) => html("span", {}, piece));
    for (const { column, end_column, severity, rule } of diagnostics) {
      for (const character of this.characters.slice(column - 1, end_column - 1)) {
        character.classList.add(severity);
      }
      if (column === end_column || rule === "invisible-character") {
        this.characters[column - 1]?.classList.add("point");
      }
    }
    fill(this.mirror, ...this.characters);
  }

  light(places: Columns[]): void {
    for (const [index, character] of this.characters.entries()) {
      character.classList.toggle(
        "lit",
        places.some((place) => place.column <= index + 1 && index + 1 < place.end_column),
      );
    }
  }

  /** Reports the column under the pointer or after the text cursor, and 0 for none. */
  follow(point: (column: number) => void): void {
    this.box.addEventListener("pointermove", ({ clientX, clientY }) => {
      const under = document.elementsFromPoint(clientX, clientY);
      point(1 + this.characters.findIndex((character) => under.includes(character)));
    });
    for (const event of ["keyup", "click"]) {
      this.box.addEventListener(event, () => point(1 + [...this.text.slice(0, this.box.selectionStart)].length));
    }
    for (const event of ["pointerleave", "blur"]) {
      this.box.addEventListener(event, () => point(0));
    }
  }
}
