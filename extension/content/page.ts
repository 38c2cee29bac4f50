import browser from "webextension-polyfill";
import { readPage } from "../page/read-page.ts";
import type { Reading } from "../page/reading.ts";
import { listen, tell } from "../protocol.ts";
import { readSettings, type Settings, saveSettings } from "../storage/settings.ts";
import { SHOWN_AT_FIRST } from "../suggest/suggestion.ts";
import type { Quote, View } from "../view.ts";
import { highlight, rangesOf, scrollToRange } from "./highlights.ts";
import { isDisplayed } from "./locate.ts";
import { Ownership } from "./ownership.ts";
import { PanelElement } from "./panel-element.ts";
import { declaresEnglish, ProductSearch } from "./product-search.ts";
import { watchPage } from "./watch.ts";

/** Neither a change of the shop's theme nor the extension's removal is announced. */
const CHECK_EVERY_MS = 2000;

const isPrivate = chrome.extension.inIncognitoContext;
const { host } = location;
const lifetime = new AbortController();
const panel = new PanelElement();
const ownership = new Ownership();
let settings = await readSettings();
let reading: Reading | null = null;
let search: ProductSearch | undefined;
let highlighted: Quote[] = [];
let announcedTheme: string | undefined;

const isOff = (): boolean => settings.offSites.includes(host);
const viewNow = (): View => search?.view ?? { state: isOff() ? "off" : "no-product" };
const locate = (quotes: Quote[]): (Range | undefined)[] =>
  search ? rangesOf(quotes, search.ledger) : [];

function place({ state }: View): void {
  // A page in another language would show a panel only to take it away again.
  const isWanted = state === "ready" || (state !== "other-language" && declaresEnglish());
  panel.setState(state);
  if (reading && isWanted) panel.place(reading);
  else panel.remove();
}

function announce(): void {
  if (lifetime.signal.aborted) return;
  const view = viewNow();
  place(view);
  const count = view.state === "ready" ? Math.min(SHOWN_AT_FIRST, view.suggestions.length) : 0;
  tell("viewChanged", count);
}

function look(): ShadowRoot[] {
  reading = isOff() ? null : readPage(document, { url: location.href });
  const attributed = reading && ownership.attribute(reading);
  if (attributed?.product.id !== search?.product.id) {
    search?.end();
    search = attributed ? new ProductSearch(attributed.product, announce) : undefined;
    highlighted = [];
    announce();
  }
  if (attributed) search?.update(attributed);
  place(viewNow());
  // The shop may have put the same words in new elements.
  highlight(locate(highlighted));
  return reading?.shadowRoots ?? [];
}

function useSettings(latest: Settings): void {
  const wasOff = isOff();
  settings = latest;
  if (isOff() !== wasOff) look();
  announce();
}

/** In a private window a change holds for this page alone. */
async function changeSettings(changes: Partial<Settings>): Promise<void> {
  useSettings({ ...settings, ...changes });
  if (!isPrivate) await saveSettings(changes);
}

const checks = setInterval(() => {
  if (!browser.runtime?.id) {
    clearInterval(checks);
    lifetime.abort();
    highlight([]);
    panel.sayOutdated();
  } else if (!document.hidden && announcedTheme && JSON.stringify(panel.theme) !== announcedTheme) {
    announcedTheme = undefined;
    announce();
  }
}, CHECK_EVERY_MS);

listen({
  getPage() {
    const { theme } = panel;
    announcedTheme = JSON.stringify(theme);
    return { view: viewNow(), host, isCollapsed: settings.isCollapsed, isPrivate, theme };
  },
  locate: (quotes) => locate(quotes).map(isDisplayed),
  highlight({ quotes, scrollTo }) {
    highlighted = quotes;
    highlight(locate(quotes));
    const [target] = locate(scrollTo ? [scrollTo] : []);
    if (target) scrollToRange(target);
  },
  ask: (typed) => search?.ask(typed) ?? [],
  resize: (height) => panel.resize(height),
  retry: () => search?.retry(),
  collapse: (isCollapsed) => changeSettings({ isCollapsed }),
  switchSite(isOn) {
    const others = settings.offSites.filter((site) => site !== host);
    return changeSettings({ offSites: isOn ? others : [...others, host] });
  },
});

if (!isPrivate)
  browser.storage.onChanged.addListener(async () => useSettings(await readSettings()));

const { signal } = lifetime;
addEventListener("beforeunload", () => panel.stepOut(), { signal });
addEventListener("pagehide", () => search?.end(), { signal });
// The back/forward cache loses replies, and any change of settings, while it holds the page.
addEventListener("pageshow", async ({ persisted }) => {
  if (!persisted || signal.aborted) return;
  highlighted = [];
  highlight([]);
  panel.stepIn();
  search?.resume();
  useSettings(await readSettings());
});

watchPage(look, signal);
