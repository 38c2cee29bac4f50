import browser from "webextension-polyfill";
import { type Handler, listen, type Name, send } from "../protocol.ts";
import { suggestForPage } from "./suggest-for-page.ts";

const searches = new Map<number | undefined, AbortController>();

function cancelSearch(tabId: number | undefined): void {
  searches.get(tabId)?.abort(new Error("The search was cancelled."));
  searches.delete(tabId);
}

/** Passes a request on to the sender's tab, or from the popup to the active tab. */
function relay<N extends Name>(name: N): Handler<N> {
  return async (input, sender) => {
    const tab = sender.tab ?? (await browser.tabs.query({ active: true, currentWindow: true }))[0];
    return send(name, input, tab?.id ?? browser.tabs.TAB_ID_NONE);
  };
}

listen({
  suggest(passages, { tab }) {
    cancelSearch(tab?.id);
    const search = new AbortController();
    searches.set(tab?.id, search);
    return suggestForPage(passages, { isPrivate: tab?.incognito ?? true, signal: search.signal });
  },
  getView: relay("getView"),
  highlight: relay("highlight"),
  resize: relay("resize"),
  retry: relay("retry"),
  // In Firefox a framed panel hears only what is sent to its tab.
  viewChanged: relay("viewChanged"),
});

browser.tabs.onRemoved.addListener(cancelSearch);
