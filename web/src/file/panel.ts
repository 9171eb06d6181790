// The panel for whole files.

import { button, byId, fill, html } from "../dom";
import { type Panel, type Settings, variantOf } from "../panel";
import { holdStill } from "../views/steady";
import { OpenedFile } from "./opened";
import type { Queue } from "./queue";
import { type Received, whenChosen } from "./receive";
import type { Reading, Source } from "./source";

/** A file of those that were opened together. */
interface Entry extends Received {
  /** The button that shows it. */
  chooser: HTMLElement;
  closing?: AbortController;
  /** How the reader has asked for it to be read. */
  overruling?: Reading;
  opened?: OpenedFile;
}

export interface FilePanel extends Panel {
  /** Shows the panel with these files, in place of any earlier ones. */
  open(files: Received[]): void;
}

/** `reveal` shows the panel, since a file may be dropped anywhere. `examine` shows one record in the other panel. */
export function filePanel(settings: Settings, queue: Queue, reveal: () => void, examine: Source["examine"]): FilePanel {
  let entries: Entry[] = [];
  let shown: Entry | undefined;
  const moves = byId<HTMLInputElement>("moves");
  // Some browsers restore form controls on a reload.
  moves.checked = false;
  let variant = variantOf(settings);
  let visit = new AbortController();

  function read(entry: Entry, overruling: Reading = {}): void {
    entry.closing?.abort();
    entry.closing = new AbortController();
    entry.overruling = overruling;
    const { file, obstacle } = entry;
    const reading = { variant, moves: moves.checked, ...overruling };
    const source = { file, reading, settings, queue, examine, closed: entry.closing.signal, left: visit.signal };
    const owner = {
      changed: (): void => drawEntry(entry),
      reread(change?: Reading): void {
        holdStill();
        if (change?.moves) {
          moves.click();
        } else {
          read(entry, change && { ...overruling, ...change });
          drawEntry(entry);
        }
        byId("opened").focus({ preventScroll: true });
      },
    };
    entry.opened = new OpenedFile(source, owner, Object.keys(overruling).length > 0, obstacle);
  }

  function drawEntry(entry: Entry): void {
    const { opened, chooser } = entry;
    if (!opened) {
      return;
    }
    opened.drawChooser(chooser);
    chooser.setAttribute("aria-current", String(entry === shown));
    if (entry === shown) {
      opened.draw();
      if (!opened.element.isConnected) {
        fill(byId("opened"), opened.element);
      }
    }
  }

  function draw(): void {
    const mustRead = variant !== variantOf(settings);
    variant = variantOf(settings);
    for (const entry of entries) {
      if (mustRead || !entry.opened) {
        read(entry);
      }
      drawEntry(entry);
    }
  }

  function replace(files: Received[]): void {
    // From the last, so that no job that is about to be dropped is started.
    for (const { closing } of entries.toReversed()) {
      closing?.abort();
    }
    entries = files.map((file, index) => ({
      ...file,
      chooser: button("", () => {
        shown = entries[index];
        draw();
      }),
    }));
    [shown] = entries;
    fill(byId("files"), ...(entries.length > 1 ? entries.map(({ chooser }) => html("li", {}, chooser)) : []));
    fill(byId("opened"));
    draw();
  }

  function open(files: Received[]): void {
    if (files.length > 0) {
      holdStill();
      reveal();
      replace(files);
      // What had the focus may have been in another tab, or about the last file.
      byId("opened").focus({ preventScroll: true });
      byId("file-status").scrollIntoView({ block: "nearest" });
    }
  }

  byId("choose").addEventListener("click", () => byId("chooser").click());
  whenChosen(byId("chooser"), open);
  moves.addEventListener("change", () => {
    for (const entry of entries) {
      // Naming a column would have its moves checked with the switch off.
      const { movesColumn: _, ...others } = entry.overruling ?? {};
      read(entry, others);
      drawEntry(entry);
    }
  });
  return {
    draw,
    open,
    forget(): void {
      visit.abort();
      visit = new AbortController();
      moves.checked = false;
      replace([]);
    },
  };
}
