// The buttons of a finding: each thing that its help says can be done.

import type { Diagnostic, Place } from "fenlint/files";
import { button } from "../dom";
import type { Settings } from "../panel";
import type { Read } from "../reading";
import { holdStill } from "../views/steady";

/** A checked text, and what a button may do about it. */
export interface Context extends Read {
  text: string;
  settings: Settings;
  edit(text: string, press: MouseEvent): void;
  openAsFile(text: string): void;
}

export function offers(diagnostic: Diagnostic, context: Context): HTMLElement[] {
  return [asChess960, fittingRights, fix, removal, asFile].flatMap((offer) => offer(diagnostic, context) ?? []);
}

type Offer = (diagnostic: Diagnostic, context: Context) => HTMLElement | undefined;

export function replaced(text: string, { start, end }: Place, replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

const fix: Offer = ({ fix }, { text, settings, edit }) => {
  if (!fix) {
    return undefined;
  }
  const apply = (press: MouseEvent): void => edit(replaced(text, fix, fix.replacement), press);
  const { page } = settings.words;
  return fix.safe
    ? button(page.applyFix, apply, { class: "primary", "data-safe": "" })
    : button(page.applyUnsafeFix, apply);
};

/** The one other castling field that fits the board, which the help offers before removal. */
const fittingRights: Offer = ({ args }, { text, report, settings, edit }) => {
  const fits = "fits" in args ? args.fits : null;
  const field = report.fields.find(({ name }) => name === "castling");
  return fits && field
    ? button(settings.words.write(fits), (press) => edit(replaced(text, field, fits), press))
    : undefined;
};

/** The engine has no fix for text beside a FEN, since in a file that would lose data. Here it can be undone. */
const removal: Offer = ({ rule, args, start, end, fix }, { text, settings, edit }) => {
  const isAfter = rule === "trailing-text" && args.case === "text";
  const isBefore = rule === "invalid-piece" && args.case === "text-before";
  if (fix || !(isAfter || isBefore)) {
    return undefined;
  }
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const rest = isAfter ? before.trimEnd() + after : before + after.trimStart();
  return button(settings.words.page.remove, (press) => edit(rest, press));
};

const asChess960: Offer = ({ advice }, { settings: { words, chess960 } }) => {
  const turnOn = (): void => {
    holdStill();
    chess960.click();
    chess960.focus({ preventScroll: true });
  };
  return advice?.kind === "read-as-chess960" ? button(words.page.readAs960, turnOn) : undefined;
};

const asFile: Offer = ({ rule, args }, { text, settings: { words }, openAsFile }) => {
  const holdsSeveral = rule === "trailing-text" && (args.case === "several" || args.case === "games");
  return holdsSeveral || rule === "record-too-long"
    ? button(words.page.checkAsFile, () => openAsFile(text))
    : undefined;
};
