// The panel for whole files.

import { button, byId, fill, html } from "../dom";
import { type Panel, type Settings, variantOf } from "../panel";
import { holdStill } from "../views/steady";
import { LARGEST_FILE } from "./jobs";
import { OpenedFile } from "./opened";
import type { Queue } from "./queue";
import type { Reading, Source } from "./source";

/** A file of those that were opened together. */
interface Entry {
  file: File;
  isFolder: boolean;
  /** The button that shows it. */
  chooser: HTMLElement;
  closing?: AbortController;
  opened?: OpenedFile;
}

export interface FilePanel extends Panel {
  /** Shows the panel with these files, in place of any earlier ones. */
  open(files: File[]): void;
}

/** `reveal` shows the panel, since a file may be dropped anywhere. `examine` shows one record in the other panel. */
export function filePanel(settings: Settings, queue: Queue, reveal: () => void, examine: Source["examine"]): FilePanel {
  let entries: Entry[] = [];
  let shown: Entry | undefined;
  let variant = variantOf(settings);
  let visit = new AbortController();

  function read(entry: Entry, overruling: Reading = {}): void {
    entry.closing?.abort();
    entry.closing = new AbortController();
    const { file, isFolder } = entry;
    const reading = { variant, ...overruling };
    const source = { file, reading, settings, queue, examine, closed: entry.closing.signal, left: visit.signal };
    const owner = {
      changed: (): void => drawEntry(entry),
      reread(other: Reading): void {
        holdStill();
        read(entry, other);
        drawEntry(entry);
        byId("opened").focus({ preventScroll: true });
      },
    };
    const obstacle = isFolder ? "folder" : file.size > LARGEST_FILE ? "too-large" : undefined;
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

  function replace(files: File[], folders: boolean[] = []): void {
    // From the last, so that no job that is about to be dropped is started.
    for (const { closing } of entries.toReversed()) {
      closing?.abort();
    }
    entries = files.map((file, index) => ({
      file,
      isFolder: folders[index] ?? false,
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

  function open(files: File[], folders?: boolean[]): void {
    if (files.length > 0) {
      holdStill();
      reveal();
      replace(files, folders);
      // What had the focus may have been in another tab, or about the last file.
      byId("opened").focus({ preventScroll: true });
      byId("file-status").scrollIntoView({ block: "nearest" });
    }
  }

  acceptFiles(open);
  return {
    draw,
    open,
    forget(): void {
      visit.abort();
      visit = new AbortController();
      replace([]);
    },
  };
}

/** Calls `open` with the files that are chosen or dropped, and with which of them are folders. */
function acceptFiles(open: (files: File[], folders?: boolean[]) => void): void {
  const chooser = byId<HTMLInputElement>("chooser");
  byId("choose").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    open([...(chooser.files ?? [])]);
    chooser.value = "";
  });
  for (const name of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) {
        return;
      }
      event.preventDefault();
      byId("drop").classList.toggle("over", name === "dragover");
      if (name === "drop") {
        const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
        const folders = items.map((item) => item.webkitGetAsEntry()?.isDirectory ?? false);
        open([...event.dataTransfer.files], folders);
      }
    });
  }
}
