// A text box whose mistakes are underlined in place, with Undo and Clear.

import { RIGHT_TO_LEFT } from "../direction";
import { button, fill, html } from "../dom";
import { holdStill } from "../views/steady";
import { type Direction, History, type Snapshot, shortcut } from "./history";
import { type Mark, overlaps, type Place, pieces } from "./marks";

/** Past this many characters the text is no FEN, and the pointer need not tell one character from the next. */
const POINTABLE = 512;
/** The kinds of input of which several in a row are undone together. */
const TYPING = /^(insertText|insertCompositionText|deleteContent)/;

export class Editor {
  private readonly box: HTMLTextAreaElement;
  private readonly frame: HTMLElement;
  private readonly mirror = html("div", { class: "mirror marked", "aria-hidden": "true" });
  private readonly undo = button("", () => this.step("undo"), { "data-words": "undo", class: "quiet" });
  private history = new History();
  /** The state that the next edit starts from. */
  private before: Snapshot;
  private shown: (Place & { element: HTMLElement })[] = [];

  /** The box opens with the first of the `examples`. Its label is the page's text of the name `id`. */
  constructor(
    host: HTMLElement,
    id: string,
    private readonly examples: [string, ...string[]],
    private readonly changed: () => void,
  ) {
    // A browser's spelling checker may send what is typed to a server.
    const attributes = { spellcheck: "false", autocomplete: "off", autocapitalize: "off", autocorrect: "off" };
    this.box = html("textarea", { id, rows: 1, ...attributes });
    this.box.value = examples[0];
    this.before = this.snapshot();
    this.box.addEventListener("beforeinput", (event) => this.beforeInput(event));
    this.box.addEventListener("input", (event) => this.afterInput(event as InputEvent));
    this.box.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());

    this.frame = html("div", { class: "editor", dir: "ltr", translate: "no" }, this.mirror, this.box);
    const label = html("label", { for: id, id: `${id}-label`, class: "caption", "data-words": id });
    const clear = button("", () => this.clear(), { "data-words": "clear", class: "quiet" });
    const tools = html("div", { class: "actions", role: "group", "aria-labelledby": label.id }, this.undo, clear);
    fill(host, html("div", { class: "heading" }, label, tools), this.frame);
    // The button is never disabled, since that would take the focus from it.
    this.undo.setAttribute("aria-disabled", "true");
  }

  get text(): string {
    return this.box.value;
  }

  /** Replaces the text in one step that can be undone. The focus stays where it is, so no keyboard opens. */
  set text(text: string) {
    if (text !== this.text) {
      this.history.record(this.snapshot());
      holdStill();
      this.restore({ text, start: text.length, end: text.length });
    }
  }

  get hasFocus(): boolean {
    return document.activeElement === this.box;
  }

  get holdsExample(): boolean {
    return this.examples.includes(this.text);
  }

  /** Undoes or redoes, if `event` is the key for that. */
  press(event: KeyboardEvent): void {
    const direction = shortcut(event);
    if (direction) {
      event.preventDefault();
      this.step(direction);
    }
  }

  /** Goes back to the first example, with nothing to undo. */
  forget(): void {
    this.history = new History();
    this.restore({ text: this.examples[0], start: 0, end: 0 });
  }

  underline(marks: Mark[]): void {
    const { text } = this;
    this.frame.classList.toggle("has-words", RIGHT_TO_LEFT.test(text));
    this.shown = pieces(text, marks, POINTABLE).map(({ start, end, classes }) => {
      // The last piece needs a character, or a final line break would get no line.
      return { start, end, element: html("span", { class: classes }, text.slice(start, end) || "\u200b") };
    });
    fill(this.mirror, ...this.shown.map(({ element }) => element));
  }

  light(places: Place[]): void {
    for (const piece of this.shown) {
      const isLit = places.some((place) => overlaps(place, piece));
      piece.element.classList.toggle("lit", isLit);
    }
  }

  /** Scrolls a long text within its box, so that `index` can be seen. */
  reveal(index: number): void {
    const piece = this.shown.find(({ end }) => index < end) ?? this.shown.at(-1);
    const [frame, wanted] = [this.frame.getBoundingClientRect(), piece?.element.getClientRects()[0]];
    if (wanted && (wanted.top < frame.top || wanted.bottom > frame.bottom)) {
      this.frame.scrollTop += wanted.top - frame.top - frame.height / 2;
    }
  }

  /** Reports the index of the character under the pointer or after the text cursor. */
  follow(point: (index: number | undefined) => void): void {
    this.box.addEventListener("pointermove", ({ clientX, clientY }) => {
      const under = document.elementsFromPoint(clientX, clientY);
      point(this.shown.find(({ element }) => under.includes(element))?.start);
    });
    for (const event of ["keyup", "click"]) {
      this.box.addEventListener(event, () => point(this.box.selectionStart));
    }
    for (const event of ["pointerleave", "blur"]) {
      this.box.addEventListener(event, () => point(undefined));
    }
  }

  private clear(): void {
    this.text = "";
    this.box.focus();
  }

  private step(direction: Direction): void {
    const state = this.history.step(direction, this.snapshot());
    if (state) {
      this.restore(state);
    }
  }

  private beforeInput(event: InputEvent): void {
    const now = this.snapshot();
    if (event.inputType.startsWith("history")) {
      event.preventDefault();
      this.step(event.inputType === "historyUndo" ? "undo" : "redo");
      return;
    }
    if (now.start !== this.before.start || now.end !== this.before.end) {
      this.history.endRun();
    }
    this.before = now;
    // A phone's keyboard pastes as if it typed, so a paste is known by its length.
    const isPaste = event.data !== null && event.data.length > 1 && !event.isComposing;
    if (isPaste && this.holdsExample && now.start === now.end) {
      event.preventDefault();
      this.text = event.data;
    }
  }

  private afterInput({ inputType = "" }: InputEvent): void {
    this.history.record(this.before, TYPING.test(inputType) ? inputType : undefined);
    this.settle();
  }

  private snapshot(): Snapshot {
    return { text: this.text, start: this.box.selectionStart, end: this.box.selectionEnd };
  }

  private restore({ text, start, end }: Snapshot): void {
    this.box.value = text;
    // Setting a selection can take the focus in Safari.
    if (this.hasFocus) {
      this.box.setSelectionRange(start, end);
    }
    this.settle();
  }

  private settle(): void {
    this.before = this.snapshot();
    this.undo.setAttribute("aria-disabled", String(!this.history.canUndo));
    this.changed();
  }
}
