import type { FrameLocator, Locator, Page } from "@playwright/test";
import type { Backend } from "../model/model-files.ts";

export type SettledState = "ready" | "empty" | "error";

/** The panel on one page, as a shopper sees it. */
export class GoodQuestionPanel {
  /** The `<good-question-panel>` element. */
  readonly element: Locator;
  readonly frame: FrameLocator;
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
    this.element = page.locator("good-question-panel");
    this.frame = this.element.frameLocator("iframe");
  }

  /** Waits until the search has ended and the frame shows its result. */
  async settled(): Promise<SettledState> {
    const ended = this.element.and(this.#page.locator(":not([data-state=loading])"));
    const state = (await ended.getAttribute("data-state")) as SettledState;
    await this.frame.locator(`main[data-state=${state}]`).waitFor();
    return state;
  }

  /** The questions on show, best first. Throws the panel's message if it shows an error. */
  async questions(): Promise<string[]> {
    if ((await this.settled()) === "error") {
      throw new Error(await this.frame.getByRole("status").innerText());
    }
    return this.frame.locator("[data-question] .question").allTextContents();
  }

  /** Opens a question and returns its quotations. */
  async open(question: string): Promise<string[]> {
    const button = this.frame.locator(`[data-question=${JSON.stringify(question)}]`);
    if ((await button.getAttribute("aria-expanded")) !== "true") await button.press("Enter");
    const quotations = button.locator("+ ul[aria-busy=false]");
    await quotations.waitFor();
    return quotations.locator("blockquote").allTextContents();
  }

  /** The text that is highlighted in the page. */
  highlights(): Promise<string[]> {
    return this.#page.evaluate(() => Array.from(CSS.highlights.get("good-question") ?? [], String));
  }

  async backend(): Promise<Backend | null> {
    await this.settled();
    return (await this.frame.locator("main").getAttribute("data-backend")) as Backend | null;
  }
}
