// The engine is most of the page's size, so the page and its worker share this one script.

import { serve } from "./file/worker";
import { startPage } from "./page";

if (typeof document === "undefined") {
  serve();
} else {
  startPage(document.currentScript?.textContent ?? "");
}
