import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { Command } from "commander";
import { runProgram } from "../extension/cli/run-program.ts";
import { launchWithExtension } from "../extension/playwright/browser.ts";
import { GoodQuestionPanel } from "../extension/playwright/panel.ts";

const DEMO_SHOP = "test/demo-shop/index.html";
const SCREENSHOT = "good-question.png";
const PANEL_WAIT_MS = 15_000;

function addressOf(target: string | undefined): string {
  // npm runs scripts in the package's folder, and keeps the user's own in INIT_CWD.
  const path = target ? resolve(process.env.INIT_CWD ?? "", target) : DEMO_SHOP;
  if (existsSync(path)) return pathToFileURL(path).href;
  if (target && URL.canParse(target)) return target;
  throw new Error(`${target} is neither a file nor an address that begins with https://`);
}

async function report(page: Page): Promise<void> {
  const panel = new GoodQuestionPanel(page);
  await panel.element.waitFor({ state: "attached", timeout: PANEL_WAIT_MS }).catch(() => {
    throw new Error(`no product with reviews was found at ${page.url()}`);
  });
  const questions = await panel.questions();
  console.log(questions.join("\n") || "No questions were found.");
  if (questions[0]) await panel.open(questions[0]);
  await panel.element.evaluate((element) => {
    (document.activeElement as HTMLElement).blur();
    element.scrollIntoView({ block: "center" });
  });
  await page.screenshot({ path: SCREENSHOT });
  console.error(`There is no display, so a screenshot was saved as ${SCREENSHOT}.`);
}

async function start(target: string | undefined): Promise<void> {
  const address = addressOf(target);
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  const headless = process.platform === "linux" && !DISPLAY && !WAYLAND_DISPLAY;
  const context = await launchWithExtension({
    headless,
    viewport: headless ? { width: 1200, height: 1000 } : null,
    // In a window the user may browse anywhere. Chromium has no sandbox for root.
    chromiumSandbox: !headless && process.getuid?.() !== 0,
  });
  try {
    const page = context.pages()[0] ?? (await context.newPage());
    await page.goto(address, { waitUntil: "domcontentloaded" });
    if (headless) return await report(page);
    console.error("Close the browser to stop.");
    await context.waitForEvent("close", { timeout: 0 });
  } finally {
    await context.close();
  }
}

await runProgram(
  new Command("start")
    .description("Opens a browser with the extension.")
    .argument("[page]", "an address or a saved page (default: the demo shop)")
    .action(start),
);
