import browser, { type Runtime } from "webextension-polyfill";
import { type Handler, listen, type Name, send, tell } from "../protocol.ts";
import { forgetUpTo, KEPT_FOR_MS } from "../storage/recent-store.ts";
import { rememberReviews } from "../storage/remembered-reviews.ts";
import { askerOf, cancelFor, searchFor, suggestFor } from "./tab-jobs.ts";

/** The tab that a panel stands in, or that the popup is open over. */
async function tabOf({ tab, frameId }: Runtime.MessageSender): Promise<number> {
  const [own] = frameId ? [tab] : await browser.tabs.query({ active: true, currentWindow: true });
  return own?.id ?? browser.tabs.TAB_ID_NONE;
}

function relay<N extends Name>(name: N): Handler<N> {
  return async (input, sender) => send(name, input, await tabOf(sender));
}

listen({
  remember({ id, passages }, sender) {
    const { origin } = askerOf(sender);
    return origin ? rememberReviews(origin, id, passages) : [];
  },
  suggest: (passages, sender) => suggestFor(askerOf(sender), passages),
  search: ({ typed, passages }, sender) => searchFor(askerOf(sender), passages, typed),
  cancel: (_, { tab }) => cancelFor(tab?.id),
  async viewChanged(count, { tab }) {
    tell("viewChanged", count, tab?.id);
    await browser.action.setBadgeText({ tabId: tab?.id, text: count > 0 ? String(count) : "" });
  },
  clearData: () => forgetUpTo(Number.POSITIVE_INFINITY),
  async makeFaq(_, sender) {
    await browser.tabs.create({
      url: `/extension/ui/studio/studio.html?tab=${await tabOf(sender)}`,
    });
  },
  getPage: relay("getPage"),
  locate: relay("locate"),
  highlight: relay("highlight"),
  ask: relay("ask"),
  resize: relay("resize"),
  retry: relay("retry"),
  switchSite: relay("switchSite"),
  collapse: relay("collapse"),
});

browser.tabs.onRemoved.addListener(cancelFor);
browser.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === "install") void browser.tabs.create({ url: "/extension/ui/welcome/welcome.html" });
});

void browser.action.setBadgeBackgroundColor({ color: "#0a6f67" });
forgetUpTo(Date.now() - KEPT_FOR_MS).catch(console.warn);
