// This runs on every page, so it holds nothing but the check. `chrome` exists in Firefox too.
import { mayBeProductPage } from "../page/gate.ts";

/** Many shops add their product data by script, a moment after a load or a change of route. */
const SECOND_LOOK_MS = 2000;

function look(): void {
  // A module runs once, however often it is imported.
  if (mayBeProductPage(document)) void import(/* @vite-ignore */ chrome.runtime.getURL("page.js"));
}

function lookTwice(): void {
  look();
  setTimeout(look, SECOND_LOOK_MS);
}

lookTwice();
globalThis.navigation?.addEventListener("navigatesuccess", lookTwice);
