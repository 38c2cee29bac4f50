// This runs on every page, so it holds nothing but the check. `chrome` exists in Firefox too.
import { mayBeProductPage } from "../page/gate.ts";

/** How soon after a change the address is compared, which is all that most changes cost. */
const TICK_MS = 400;
/** Looks grow rarer on a page that keeps changing without becoming a product's. */
const PAUSE_GROWTH = 1.5;
const MAX_PAUSE_MS = 10_000;

let address = "";
let pause = 0;
let nextLookAt = 0;

// Late rendering and single-page navigation both change the DOM, with or without the Navigation
// API. The observer stops at the first change, so a busy page does not pay for the rest.
const observer = new MutationObserver(() => {
  observer.disconnect();
  setTimeout(lookIfDue, TICK_MS);
});

function lookIfDue(): void {
  if (location.href !== address) {
    address = location.href;
    pause = TICK_MS;
    nextLookAt = 0;
  }
  if (performance.now() < nextLookAt) {
    setTimeout(lookIfDue, TICK_MS);
  } else if (mayBeProductPage(document)) {
    // The reader watches the page from here on.
    void import(/* @vite-ignore */ chrome.runtime.getURL("page.js"));
  } else {
    nextLookAt = performance.now() + pause;
    pause = Math.min(pause * PAUSE_GROWTH, MAX_PAUSE_MS);
    observer.observe(document, { childList: true, subtree: true });
  }
}

lookIfDue();
