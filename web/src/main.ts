import { byId, fill, html, paragraph, prose } from "./dom";
import { start } from "./engine";
import { checkPanel } from "./views/check";
import { comparePanel } from "./views/compare";
import { filePanel } from "./views/file";
import type { Settings } from "./views/settings";
import { tabs } from "./views/tabs";
import { arabic } from "./words/arabic";
import { english, type Words } from "./words/english";

/** The WebAssembly module, gzipped and in base 64, which `bundle.ts` puts here. */
declare const ENGINE: string;

function unpackEngine(): Promise<ArrayBuffer> {
  const packed = new Blob([Uint8Array.from(atob(ENGINE), (character) => character.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function other(words: Words): Words {
  return words === english ? arabic : english;
}

function translate(words: Words): void {
  Object.assign(document.documentElement, { lang: words.code, dir: words.direction });
  document.title = `fenlint: ${words.page.tagline}`;
  for (const element of document.querySelectorAll<HTMLElement>("[data-words]")) {
    fill(element, ...prose(words.page[element.dataset.words as keyof Words["page"]]));
  }
  fill(byId("language"), other(words).name).lang = other(words).code;
  const topics = words.about.map(([title, ...text]) =>
    html("div", {}, html("h2", {}, title), ...text.map((part) => paragraph(part))),
  );
  fill(byId("about"), ...topics);
}

async function main(): Promise<void> {
  const preferred = navigator.languages.find((language) => /^(ar|en)\b/.test(language));
  const chess960 = byId<HTMLInputElement>("chess960");
  const settings: Settings = { words: preferred?.startsWith("ar") ? arabic : english, chess960 };
  translate(settings.words);
  // Some browsers restore form controls on a reload, whatever `autocomplete` says.
  for (const box of document.querySelectorAll("input")) {
    box.checked = false;
  }

  const module = await unpackEngine();
  await start(module);
  const show = tabs(byId("tabs"));
  const panels = [checkPanel(settings), comparePanel(settings), filePanel(settings, module, () => show("file"))];
  const redraw = (): void => {
    translate(settings.words);
    for (const draw of panels) {
      draw();
    }
  };
  chess960.addEventListener("change", redraw);
  byId("language").addEventListener("click", () => {
    settings.words = other(settings.words);
    redraw();
  });
  redraw();
}

main().catch((error: unknown) => {
  byId("broken").hidden = false;
  console.error(error);
});
