// A text box whose mistakes are underlined in place, with Undo and Clear.

import type { Report } from "fenlint/files";
import { REORDERING, RIGHT_TO_LEFT } from "../direction";
import { button, fill, html, verbatim } from "../dom";
import { holdStill } from "../views/steady";
import { type Direction, History, type Snapshot, shortcut } from "./history";
import { overlaps, type Place, pieces } from "./marks";

/** Past this many characters the text is no FEN, and the pointer need not tell one character from the next. */
const POINTABLE = 512;
/** The kinds of input of which several in a row are undone together. */
const TYPING = /^(insertText|insertCompositionText|deleteContent)/;

/** A phone's keyboard pastes as if it typed, so a paste is also known by its length. */
function isPaste({ inputType, data, isComposing }: InputEvent): boolean {
  return inputType === "insertFromPaste" || ((data?.length ?? 0) > 1 && !isComposing);
}

export class Editor {
  private readonly box: HTMLTextAreaElement;
  private readonly frame: HTMLElement;
  private readonly mirror = html("div", { class: "mirror marked", "aria-hidden": "true" });
  private readonly undo = button("", () => this.step("undo"), { "data-words": "undo", class: "quiet" });
  private history = new History();
  /** The state that the next edit starts from. */
  private before: Snapshot;
  private shown: (Place & { element: HTMLElement })[] = [];

  /**
   * The box opens with the first of the `examples`. Its label is the page's text of the name `id`. `answer` is where
   * the page says what it makes of the text.
   */
  constructor(
    host: HTMLElement,
    id: string,
    private readonly examples: [string, ...string[]],
    private readonly answer: HTMLElement,
    private readonly changed: () => void,
  ) {
    // A browser's spelling checker may send what is typed to a server.
    const attributes = { spellcheck: "false", autocomplete: "off", autocapitalize: "off", autocorrect: "off" };
    this.box = html("textarea", { id, rows: 1, enterkeyhint: "go", ...attributes });
    this.box.value = examples[0];
    this.before = this.snapshot();
    this.box.addEventListener("beforeinput", (event) => this.beforeInput(event));
    this.box.addEventListener("input", (event) => this.afterInput(event as InputEvent));
    this.box.addEventListener("keydown", (event) => this.goToAnswer(event));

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

  /** Replaces the text, and brings the answer into view. */
  paste(text: string): void {
    this.text = text;
    this.catchFocus();
    this.revealAnswer();
  }

  /** Undoes or redoes, if `event` is the key for that. */
  press(event: KeyboardEvent): void {
    const direction = shortcut(event);
    if (direction) {
      event.preventDefault();
      this.step(direction);
      this.catchFocus();
    }
  }

  /** Goes back to the first example, with nothing to undo. */
  forget(): void {
    this.history = new History();
    this.restore({ text: this.examples[0], start: 0, end: 0 });
  }

  /** Shows what `report` says of the text. */
  underline({ diagnostics, fields }: Report): void {
    const { text } = this;
    // Arabic after the FEN or on another line leaves the fields in their order, and is then edited as in any text box.
    const upToFensEnd = text.slice(text.lastIndexOf("\n", fields[0]?.start ?? 0) + 1, fields.at(-1)?.end ?? 0);
    const hasWords = RIGHT_TO_LEFT.test(text);
    const keepsOrder = REORDERING.test(upToFensEnd);
    this.frame.classList.toggle("only-moves", fields.length === 0);
    this.frame.classList.toggle("has-words", hasWords && !keepsOrder);
    this.frame.classList.toggle("words-apart", hasWords && keepsOrder);
    this.shown = pieces(text, diagnostics, POINTABLE).map(({ start, end, classes }) => {
      // The last piece needs a character, or a final line break would get no line.
      const piece = text.slice(start, end) || "\u200b";
      return { start, end, element: html("span", { class: classes }, ...(keepsOrder ? verbatim(piece) : [piece])) };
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

  /** A new text gets new cards. If the focus was on an old one it is now nowhere, and the box takes it. */
  private catchFocus(): void {
    if (document.activeElement === document.body) {
      this.box.focus();
    }
  }

  /** Enter also puts a phone's keyboard away. With Shift it breaks the line. */
  private goToAnswer(event: KeyboardEvent): void {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      this.answer.focus({ preventScroll: true });
      this.revealAnswer();
    }
  }

  private revealAnswer(): void {
    this.answer.scrollIntoView({ block: "nearest" });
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
    if (isPaste(event) && event.data && this.examples.includes(this.text) && now.start === now.end) {
      event.preventDefault();
      this.paste(event.data);
    }
  }

  private afterInput(event: InputEvent): void {
    const { inputType = "" } = event;
    this.history.record(this.before, TYPING.test(inputType) ? inputType : undefined);
    this.settle();
    if (isPaste(event)) {
      this.revealAnswer();
    }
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
