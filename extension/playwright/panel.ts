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
    const answers = button.locator("+ .answers[aria-busy=false]");
    await answers.waitFor();
    const more = answers.getByRole("button", { name: /more quotation/ });
    while (await more.isVisible()) await more.press("Enter");
    await answers.waitFor();
    return answers.locator("blockquote").allTextContents();
  }

  /** Types a question, and returns the closest quotations: none if the reviews do not say. */
  async ask(question: string): Promise<string[]> {
    await this.settled();
    const ask = this.frame.getByRole("search");
    await ask.getByRole("searchbox").fill(question);
    await ask.getByRole("searchbox").press("Enter");
    await ask.getByText(/closest first|don't say|Ask again/).waitFor();
    return ask.locator("blockquote").allTextContents();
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
