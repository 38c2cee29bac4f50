import browser from "webextension-polyfill";
import type { Reading } from "../page/reading.ts";
import { isFromBuyer } from "../suggest/suggestion.ts";
import type { Theme, View } from "../view.ts";
import { type Place, placeAboveReviews, placeAfterContent } from "./panel-place.ts";
import { themeAt } from "./theme.ts";

const TAG = "good-question-panel";
const LEAVING_MS = 3000;

/** Whatever the shop's style sheets say, the panel takes a line of its own in the page's flow. */
const styleFor = (height: string): string => `:host {
  all: revert !important;
  display: block !important;
  clear: both !important;
  grid-column: 1 / -1 !important;
  width: 100% !important;
  height: ${height} !important;
  margin: 0 0 20px !important;
}`;

/** The `<good-question-panel>` in the page. All that it shows is inside its frame. */
export class PanelElement {
  readonly #host = document.createElement(TAG);
  readonly #root = this.#host.attachShadow({ mode: "open" });
  readonly #sheet = new CSSStyleSheet();
  readonly #frame = document.createElement("iframe");
  /** False while the panel waits elsewhere for reviews that the page has yet to display. */
  #isAboveReviews = false;

  constructor() {
    // Styles set through the CSSOM pass a shop's CSP.
    this.#root.adoptedStyleSheets.push(this.#sheet);
    // A frame is transparent only while its colour scheme equals its document's.
    this.#frame.style.cssText =
      "display: block; width: 100%; height: 100%; border: 0; color-scheme: light";
    // A title would show as a tooltip over the whole panel.
    this.#frame.ariaLabel = "Good Question";
    this.#frame.src = browser.runtime.getURL("extension/ui/panel/panel.html");
    this.stepIn();
    this.resize(0);
  }

  get theme(): Theme | undefined {
    return this.#host.isConnected ? themeAt(this.#host) : undefined;
  }

  /** Puts the panel in the page if it has a place there, and is not in it already. */
  place(reading: Reading): void {
    // A shop that re-renders from a copy of its markup copies the element too.
    for (const twin of document.querySelectorAll(TAG)) if (twin !== this.#host) twin.remove();
    if (this.#host.isConnected && this.#isAboveReviews) return;
    const place = placeAboveReviews(reading);
    this.#isAboveReviews = place !== undefined;
    if (place) this.#mount(place);
    else if (!this.#host.isConnected && reading.found.some(isFromBuyer)) {
      this.#mount(placeAfterContent());
    }
  }

  remove(): void {
    this.#host.remove();
  }

  setState(state: View["state"]): void {
    this.#host.dataset.state = state;
  }

  resize(height: number): void {
    this.#sheet.replaceSync(styleFor(`${height}px`));
  }

  /**
   * Chromium keeps no page with an extension's frame in its back/forward cache, so ours steps out
   * as the page is left. It is back once the page is, or if a download was all that began.
   */
  stepOut(): void {
    this.#frame.remove();
    setTimeout(() => this.stepIn(), LEAVING_MS);
  }

  stepIn(): void {
    if (!this.#root.hasChildNodes()) this.#root.append(this.#frame);
  }

  /** The frame dies with the extension, so this one message is written in the page. */
  sayOutdated(): void {
    const notice = document.createElement("p");
    const reload = document.createElement("button");
    notice.role = "status";
    notice.append("Good Question was updated or switched off. ", reload);
    reload.append("Reload the page");
    reload.addEventListener("click", () => location.reload());
    this.#root.replaceChildren(notice);
    this.#sheet.replaceSync(styleFor("auto"));
    this.setState("error");
  }

  #mount([position, element]: Place): void {
    element.insertAdjacentElement(position, this.#host);
  }
}
