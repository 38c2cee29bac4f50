import { existsSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContext, chromium, expect, type Page, type Worker } from "@playwright/test";
import which from "which";
import { CHROME_EXTENSION } from "../cli/paths.ts";
import type { Backend } from "../model/model-files.ts";

const BROWSER_SETTING = "GOOD_QUESTION_BROWSER";

// Google Chrome itself is not listed: it no longer loads an extension from the command line.
const BROWSER_NAMES = [
  "chromium",
  "chromium-browser",
  "microsoft-edge",
  "brave-browser",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
];

const WELCOME_WAIT_MS = 30_000;

const HOW_TO_GET_ONE =
  'Install Chromium ("sudo apt install chromium", or "npx playwright install chromium" on any ' +
  `system), or set ${BROWSER_SETTING} to the path of a browser built on it.`;

/** The browser in the setting, else one on PATH, else Playwright's own. */
export function findBrowser(): string {
  const chosen = process.env[BROWSER_SETTING];
  for (const name of chosen ? [chosen] : [...BROWSER_NAMES, chromium.executablePath()]) {
    const path = which.sync(name, { nothrow: true });
    if (path) return path;
  }
  const fault = chosen ? `${BROWSER_SETTING} names no program: ${chosen}` : "No browser was found";
  throw new Error(`${fault}. ${HOW_TO_GET_ONE}`);
}

export type LaunchOptions = Parameters<typeof chromium.launchPersistentContext>[1] & {
  /** Unset, the extension chooses. "webgpu" also accepts a software adapter. */
  backend?: Backend;
  /** A built extension's folder. */
  extensionPath?: string;
  /** Leaves the first-run page open. */
  keepsWelcome?: boolean;
};

export async function backgroundOf(context: BrowserContext): Promise<Worker> {
  return context.serviceWorkers()[0] ?? context.waitForEvent("serviceworker");
}

/** Starts a browser with a fresh profile and the extension loaded. */
export async function launchWithExtension(options: LaunchOptions = {}): Promise<BrowserContext> {
  const { backend, keepsWelcome, extensionPath = CHROME_EXTENSION, args = [], ...rest } = options;
  if (!existsSync(join(extensionPath, "manifest.json"))) {
    throw new Error(`${extensionPath} holds no extension. Run "npm run build" first.`);
  }
  const context = await chromium.launchPersistentContext("", {
    executablePath: rest.executablePath ?? findBrowser(),
    ignoreDefaultArgs: ["--disable-extensions"],
    args: [
      `--disable-extensions-except=${extensionPath}`,
      `--load-extension=${extensionPath}`,
      ...(backend === "webgpu" ? ["--enable-unsafe-webgpu"] : []),
      ...args,
    ],
    ...rest,
  });
  // A page opened before the extension has started would get no content script.
  const background = await backgroundOf(context);
  const isWelcome = (page: Page): boolean => page.url().endsWith("/welcome.html");
  await expect.poll(() => context.pages().some(isWelcome), { timeout: WELCOME_WAIT_MS }).toBe(true);
  if (!keepsWelcome) await context.pages().find(isWelcome)?.close();
  if (backend)
    await background.evaluate((name) => chrome.storage.local.set({ backend: name }), backend);
  return context;
}
