import { spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CDPSession, Page } from "@playwright/test";
import Papa from "papaparse";
import { z } from "zod";
import { PACKAGE_ROOT } from "../../extension/cli/paths.ts";
import { backgroundOf, launchWithExtension } from "../../extension/playwright/browser.ts";
import { splitSentences } from "../../extension/text/sentences.ts";
import { readFolder } from "../../model-training/rows.ts";

export interface Cost {
  seconds: number;
  peakMegabytes: number;
}

export interface StudioCost extends Cost {
  /** Of the browser with the empty studio open. It is part of the peak. */
  idleMegabytes: number;
  /** The longest that the page could not answer the seller. */
  longestTaskMs: number;
}

export interface ScaleOptions {
  /** The corpus, whose `reviews/` supplies the text. */
  data: string;
  reviews: number;
  reviewsPerProduct: number;
  /** Keeps only so many sentences of each review. */
  sentences?: number;
}

const SAMPLE_EVERY_MS = 500;
const REPORT_PEAK = `data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))`;

/** Reviews spread evenly over the corpus, so that every size has the same mix and no repeats. */
async function makeExport({
  data,
  reviews,
  reviewsPerProduct,
  sentences,
}: ScaleOptions): Promise<string> {
  const rows = await readFolder(join(data, "reviews"), z.object({ text: z.string() }));
  const shortened = (text: string): string =>
    text.slice(0, splitSentences(text)[(sentences ?? 0) - 1]?.end);
  const all = [...new Set(rows.map(({ text }) => text))];
  if (all.length < reviews) throw new Error(`${data} has only ${all.length} reviews`);
  return Papa.unparse(
    Array.from({ length: reviews }, (_, at) => ({
      product_handle: `product-${Math.floor(at / reviewsPerProduct)}`,
      body: shortened(all[Math.floor((at * all.length) / reviews)] ?? ""),
    })),
  );
}

async function withExport<Result>(
  options: ScaleOptions,
  measure: (path: string) => Result | Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "good-question-"));
  try {
    const path = join(folder, "reviews.csv");
    await writeFile(path, await makeExport(options));
    return await measure(path);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** `good-question faq`, from its start to its last line. */
export function benchFaqCommand(options: ScaleOptions): Promise<Cost> {
  return withExport(options, (path) => {
    const cli = join(PACKAGE_ROOT, "dist", "node", "cli.js");
    const started = performance.now();
    const { status, stderr } = spawnSync(
      process.execPath,
      ["--import", REPORT_PEAK, cli, "faq", path, "--json"],
      { encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] },
    );
    if (status !== 0) throw new Error(stderr);
    const peaks = Array.from(stderr.matchAll(/^peak (\d+)$/gm), ([, size]) => Number(size));
    const seconds = (performance.now() - started) / 1000;
    return { seconds, peakMegabytes: (Math.max(...peaks) * 1024) / 1e6 };
  });
}

/** Of all the browser's processes, with shared pages counted once. Linux only. */
async function megabytesOf(browser: CDPSession): Promise<number> {
  let kilobytes = 0;
  for (const { id } of (await browser.send("SystemInfo.getProcessInfo")).processInfo) {
    // A process may have ended since it was listed.
    const usage = await readFile(`/proc/${id}/smaps_rollup`, "utf8").catch(() => "");
    kilobytes += Number(/^Pss:\s+(\d+)/m.exec(usage)?.[1] ?? 0);
  }
  if (kilobytes === 0) throw new Error("the browser's memory can be measured only on Linux");
  return (kilobytes * 1024) / 1e6;
}

async function measureImport(page: Page, browser: CDPSession, path: string): Promise<StudioCost> {
  const tasks = await page.evaluateHandle(() => {
    const durations = [0];
    new PerformanceObserver((list) => {
      durations.push(...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    return durations;
  });
  const idleMegabytes = await megabytesOf(browser);
  let peakMegabytes = idleMegabytes;
  const sampleWhile = async (isGoing: () => Promise<boolean>): Promise<void> => {
    do {
      await page.waitForTimeout(SAMPLE_EVERY_MS);
      peakMegabytes = Math.max(peakMegabytes, await megabytesOf(browser));
      const [fault] = await page.getByRole("alert").allTextContents();
      if (fault) throw new Error(fault);
    } while (await isGoing());
  };

  const started = performance.now();
  await page.locator("input[type=file]").setInputFiles(path);
  await sampleWhile(() => page.getByText("Left out:").isHidden());
  await page.getByRole("button", { name: "Import" }).click();
  await sampleWhile(async () => (await page.locator("dialog, progress").count()) > 0);
  const seconds = (performance.now() - started) / 1000;
  if (await page.locator(".drafting").isVisible()) throw new Error("some products were not read");
  return {
    seconds,
    peakMegabytes,
    idleMegabytes,
    longestTaskMs: Math.max(...(await tasks.jsonValue())),
  };
}

/** The studio, from choosing the file to the last product's draft. */
export function benchStudio(options: ScaleOptions): Promise<StudioCost> {
  return withExport(options, async (path) => {
    const context = await launchWithExtension({ headless: true });
    try {
      const background = await backgroundOf(context);
      const page = await context.newPage();
      await page.goto(new URL("/extension/ui/studio/studio.html", background.url()).href);
      const browser = await context.browser()?.newBrowserCDPSession();
      return await measureImport(page, browser as CDPSession, path);
    } finally {
      await context.close();
    }
  });
}
