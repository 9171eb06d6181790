// Files as they come from the reader: chosen in a dialog, or dropped anywhere on the page.

import { LARGEST_FILE, type Obstacle } from "./jobs";

export interface Received {
  file: File;
  /** Why it cannot be opened, if that is known already. */
  obstacle: Obstacle | undefined;
}

export function received(file: File, isFolder = false): Received {
  return { file, obstacle: isFolder ? "folder" : file.size > LARGEST_FILE ? "too-large" : undefined };
}

export function whenChosen(chooser: HTMLInputElement, take: (files: Received[]) => void): void {
  chooser.addEventListener("change", () => {
    take([...(chooser.files ?? [])].map((file) => received(file)));
    chooser.value = "";
  });
}

export function whenDropped(take: (files: Received[], target: Node) => void): void {
  for (const name of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) {
        return;
      }
      event.preventDefault();
      document.body.classList.toggle("dragging", name === "dragover");
      if (name === "drop") {
        const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
        const isFolder = (index: number): boolean | undefined => items[index]?.webkitGetAsEntry()?.isDirectory;
        const files = [...event.dataTransfer.files].map((file, index) => received(file, isFolder(index)));
        take(files, event.target as Node);
      }
    });
  }
}
