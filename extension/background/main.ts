import browser, { type Runtime } from "webextension-polyfill";
import { listen, send } from "../protocol.ts";
import { suggestForPage } from "./suggest-for-page.ts";

const searches = new Map<number | undefined, AbortController>();

function cancelSearch(tabId: number | undefined): void {
  searches.get(tabId)?.abort(new Error("The search was cancelled."));
  searches.delete(tabId);
}

/** A panel speaks for the tab it stands in, and the popup for the active tab. */
async function tabOf(sender: Runtime.MessageSender): Promise<number> {
  const tab = sender.tab ?? (await browser.tabs.query({ active: true, currentWindow: true }))[0];
  return tab?.id ?? browser.tabs.TAB_ID_NONE;
}

listen({
  suggest(passages, { tab }) {
    cancelSearch(tab?.id);
    const search = new AbortController();
    searches.set(tab?.id, search);
    return suggestForPage(passages, { isPrivate: tab?.incognito ?? true, signal: search.signal });
  },
  getView: async (input, sender) => send("getView", input, await tabOf(sender)),
  highlight: async (input, sender) => send("highlight", input, await tabOf(sender)),
  resize: async (input, sender) => send("resize", input, await tabOf(sender)),
  retry: async (input, sender) => send("retry", input, await tabOf(sender)),
});

browser.tabs.onRemoved.addListener(cancelSearch);
