import { passagesOf, readPage } from "../page/read-page.ts";
import type { Reading } from "../page/reading.ts";
import { listen, send, type View } from "../protocol.ts";
import { messageOf } from "../reply.ts";
import { isFromBuyer } from "../suggest/suggestion.ts";
import type { Passage } from "../text/passage.ts";
import { clearHighlights, highlight } from "./highlights.ts";
import { PanelElement } from "./panel-element.ts";
import { placeAboveReviews, placeAfterContent } from "./panel-place.ts";
import { watchPage } from "./watch.ts";

const panel = new PanelElement();
let reading: Reading | null = null;
let view: View = { state: "loading" };
/** The reading that the view's quotations point into. It lags while a search is under way. */
let quoted: Reading | null = null;
let searchedFor: string | undefined;
let searchCount = 0;
/** False while the panel waits elsewhere for reviews that the page has yet to display. */
let isAboveReviews = false;

function placePanel(): void {
  // On a page in another language a panel would mostly appear only to say that it has nothing.
  const expectsEnglish = /^(en|$)/i.test(document.documentElement.lang);
  if (!reading || !(expectsEnglish || view.state === "ready")) {
    panel.unmount();
  } else if (!panel.isMounted || !isAboveReviews) {
    const place = placeAboveReviews(reading);
    isAboveReviews = place !== undefined;
    if (place) panel.mount(place);
    else if (!panel.isMounted && reading.found.some(isFromBuyer)) panel.mount(placeAfterContent());
  }
}

function show(next: View): void {
  view = next;
  clearHighlights();
  panel.setState(view.state);
  placePanel();
  send("viewChanged", undefined).catch(() => {
    // No panel is open yet. It asks for the view when it loads.
  });
}

async function viewOf(passages: Passage[]): Promise<View> {
  try {
    const suggested = await send("suggest", passages);
    const reviewCount = passages.filter(({ kind }) => kind === "review").length;
    const state = suggested.suggestions.length > 0 ? "ready" : "empty";
    return { state, reviewCount, ...suggested };
  } catch (error) {
    return { state: "error", message: messageOf(error) };
  }
}

async function refresh(): Promise<void> {
  const before = reading;
  reading = readPage(document);
  const passages = passagesOf(reading);
  const key = JSON.stringify([reading?.title, passages]);
  if (key === searchedFor) {
    // The same words, though perhaps in new elements.
    if (quoted === before) quoted = reading;
    placePanel();
    return;
  }

  searchedFor = key;
  const search = ++searchCount;
  // More reviews of the same product leave its questions up meanwhile.
  if (view.state !== "ready" || reading?.title !== before?.title) show({ state: "loading" });
  const next = await viewOf(passages);
  if (search !== searchCount) return;
  quoted = reading;
  show(next);
}

function retry(): void {
  searchedFor = undefined;
  void refresh();
}

listen({
  getView: () => ({ view: reading ? view : undefined, theme: panel.theme }),
  highlight({ question, scrollTo }) {
    const suggestions = "suggestions" in view ? view.suggestions : [];
    const chosen = suggestions.find((suggestion) => suggestion.question === question);
    return highlight(chosen?.evidence ?? [], quoted?.found ?? [], scrollTo);
  },
  resize: (height) => panel.resize(height),
  retry,
});

// A reply that was under way is lost when the page enters the back/forward cache.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && view.state !== "ready") retry();
});

watchPage(() => void refresh());
