import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { Command } from "commander";
import { runProgram } from "../extension/cli/run-program.ts";
import { launchWithExtension } from "../extension/playwright/browser.ts";
import { GoodQuestionPanel } from "../extension/playwright/panel.ts";
import { DATA_OPTION } from "../model-training/options.ts";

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
async function measure(path: string): Promise<Record<string, string | number>> {
  const { url } = JSON.parse(await readFile(`${path}.json`, "utf8"));
  const body = gunzipSync(await readFile(`${path}.html.gz`));
  const context = await launchWithExtension({ headless: true, offline: true });
  try {
    const page = await context.newPage();
    await page.addInitScript(recordWait);
    await page.route(/^https?:/, (route) =>
      route.request().isNavigationRequest()
        ? route.fulfill({ contentType: "text/html; charset=utf-8", body })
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
    console.error(`${url}\n  ${questions.join("\n  ")}`);
    return { questions: questions.length, quotations, highlighted, coldMs, cachedMs };
  } finally {
    await context.close();
  }
}

async function measureAll(pattern: string, { data }: { data: string }): Promise<void> {
  const folder = join(data, "pages");
  const names = (await readdir(folder))
    .filter((file) => file.endsWith(".json"))
    .map((file) => file.replace(".json", ""))
    .filter((name) => new RegExp(pattern).test(name));
  const results: Record<string, object> = {};
  for (const name of names) results[name] = await measure(join(folder, name));
  console.table(results);
}

await runProgram(
  new Command("saved-pages")
    .description("Shows what the built extension makes of saved product pages, and how soon.")
    .argument("[pattern]", "a regular expression for page names", "^amazon-\\d")
    .addOption(DATA_OPTION)
    .action(measureAll),
);
