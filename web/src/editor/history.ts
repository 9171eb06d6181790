// Undo and redo. A browser forgets its own history when a script sets the text, so each box keeps this one.

/** The text of a box, and what is selected in it. */
export interface Snapshot {
  text: string;
  start: number;
  end: number;
}

export type Direction = "undo" | "redo";

export class History {
  private readonly steps: Record<Direction, Snapshot[]> = { undo: [], redo: [] };
  private run: string | undefined;

  get canUndo(): boolean {
    return this.steps.undo.length > 0;
  }

  /** Notes the state `before` an edit. Successive edits of one `run`, such as typing, are undone together. */
  record(before: Snapshot, run?: string): void {
    if (run === undefined || run !== this.run) {
      this.steps.undo.push(before);
    }
    this.steps.redo = [];
    this.run = run;
  }

  endRun(): void {
    this.run = undefined;
  }

  /** The state one step away from `now`, if there is one. */
  step(direction: Direction, now: Snapshot): Snapshot | undefined {
    const next = this.steps[direction].pop();
    if (next) {
      this.steps[direction === "undo" ? "redo" : "undo"].push(now);
    }
    this.endRun();
    return next;
  }
}

/** What a key asks for, if it is one of the usual keys for undo and redo. */
export function shortcut({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): Direction | undefined {
  if (!(ctrlKey || metaKey) || altKey) {
    return undefined;
  }
  // On an Arabic keyboard the key gives another letter, and only its place says that it is Z.
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (letter === "Z") {
    return shiftKey ? "redo" : "undo";
  }
  return letter === "Y" && ctrlKey ? "redo" : undefined;
}
