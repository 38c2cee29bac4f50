import browser from "webextension-polyfill";
import type { Theme, View } from "../protocol.ts";
import type { Place } from "./panel-place.ts";

/** The `<good-question-panel>` in the page. All that it shows is inside its frame. */
export class PanelElement {
  readonly #host = document.createElement("good-question-panel");
  readonly #frame = document.createElement("iframe");

  constructor() {
    // Styles set through the CSSOM pass a shop's CSP.
    this.#host.style.cssText =
      "display: block !important; clear: both; width: 100%; margin: 0 0 20px; visibility: inherit";
    // A frame is transparent only while its colour scheme equals its document's.
    this.#frame.style.cssText = "display: block; width: 100%; border: 0; color-scheme: light";
    // A title would show as a tooltip over the whole panel.
    this.#frame.ariaLabel = "Good Question";
    this.#frame.src = browser.runtime.getURL("extension/ui/panel.html");
    this.#host.attachShadow({ mode: "open" }).append(this.#frame);
    this.resize(0);
  }

  get isMounted(): boolean {
    return this.#host.isConnected;
  }

  get theme(): Theme | undefined {
    if (!this.isMounted) return undefined;
    const { color, fontFamily } = getComputedStyle(this.#host);
    return { color, fontFamily };
  }

  mount([position, element]: Place): void {
    element.insertAdjacentElement(position, this.#host);
  }

  unmount(): void {
    this.#host.remove();
  }

  setState(state: View["state"]): void {
    this.#host.dataset.state = state;
  }

  resize(height: number): void {
    this.#frame.style.height = `${height}px`;
  }
}
