import { join } from "node:path";
import type { Page } from "@playwright/test";
import { Command } from "commander";
import { runProgram } from "../extension/cli/run-program.ts";
import { launchWithExtension } from "../extension/playwright/browser.ts";
import { GoodQuestionPanel } from "../extension/playwright/panel.ts";
import { DATA_OPTION } from "../model-training/options.ts";
import { readSavedPages, type SavedPage } from "../model-training/saved-pages.ts";

/** Runs in the page, and notes how long after the document was parsed the panel was ready. */
function recordWait(): void {
  new MutationObserver(() => {
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    Reflect.set(window, "waitedMs", performance.now() - (load?.domInteractive ?? 0));
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
}

async function timedVisit(page: Page, url: string): Promise<number> {
  await page.goto(url);
  await new GoodQuestionPanel(page).settled();
  return Math.round(await page.evaluate(() => Reflect.get(window, "waitedMs")));
}

/** Opens a saved page twice in a new browser, with no network. */
async function measure(
  { name, url, html }: SavedPage,
  screenshots?: string,
): Promise<Record<string, string | number>> {
  const context = await launchWithExtension({
    headless: true,
    offline: true,
    viewport: { width: 1200, height: 1000 },
  });
  try {
    const page = await context.newPage();
    await page.addInitScript(recordWait);
    await page.route(/^https?:/, (route) =>
      route.request().isNavigationRequest()
        ? route.fulfill({ contentType: "text/html; charset=utf-8", body: html })
        : route.abort(),
    );
    const coldMs = await timedVisit(page, url);
    const cachedMs = await timedVisit(page, url);
    const panel = new GoodQuestionPanel(page);
    const questions = await panel.questions();
    let [quotations, highlighted] = [0, 0];
    for (const question of questions) {
      quotations += (await panel.open(question)).length;
      highlighted += (await panel.highlights()).length;
    }
    if (screenshots) {
      if (questions[0]) await panel.open(questions[0]);
      await panel.element.evaluate((element) => element.scrollIntoView({ block: "center" }));
      await page.screenshot({ path: join(screenshots, `${name}.png`) });
    }
    console.error(`${url}\n  ${questions.join("\n  ")}`);
    return { questions: questions.length, quotations, highlighted, coldMs, cachedMs };
  } finally {
    await context.close();
  }
}

async function measureAll(
  pattern: string,
  options: { data: string; screenshots?: string },
): Promise<void> {
  const results: Record<string, object> = {};
  for (const page of await readSavedPages(options.data)) {
    if (new RegExp(pattern).test(page.name))
      results[page.name] = await measure(page, options.screenshots);
  }
  console.table(results);
}

await runProgram(
  new Command("saved-pages")
    .description("Shows what the built extension makes of saved product pages, and how soon.")
    .argument("[pattern]", "a regular expression for page names", "^amazon-\\d")
    .addOption(DATA_OPTION)
    .option("--screenshots <folder>", "also save a picture of each panel")
    .action(measureAll),
);
