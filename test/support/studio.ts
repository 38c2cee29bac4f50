import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, chromium, expect } from "@playwright/test";
import { backgroundOf, findBrowser } from "good-question/playwright";

export const EXPORTS = "test/fixtures/exports";
const EXTENSION = resolve("dist/chrome");

/** One tab of the studio, as a seller uses it. */
export class StudioTab {
  constructor(page) {
    this.page = page;
    this.dialog = page.getByRole("dialog");
    this.cards = page.locator("[data-entry]");
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: typeof name === "string" });
  }

  card(question) {
    return this.page.getByRole("listitem", { name: question, exact: true });
  }

  answer(question) {
    return this.card(question).getByLabel("Your answer");
  }

  questions() {
    return this.cards.evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  }

  showTab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  showProduct(name) {
    return this.page.getByRole("navigation").getByRole("link", { name }).click();
  }

  /** @param file a path, or a name and bytes */
  async drop(file) {
    const { name, bytes } =
      typeof file === "string"
        ? { name: file.split("/").pop(), bytes: await readFile(file) }
        : file;
    const dataTransfer = await this.page.evaluateHandle(
      ([name, base64]) => {
        const transfer = new DataTransfer();
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        transfer.items.add(new File([bytes], name));
        return transfer;
      },
      [name, Buffer.from(bytes).toString("base64")],
    );
    await this.page.locator("main").dispatchEvent("drop", { dataTransfer });
  }

  async import(file, action = "Import") {
    await this.drop(file);
    await this.button(action, this.dialog).click();
    await expect(this.dialog).toBeHidden();
    await this.drafted();
  }

  async drafted() {
    await expect(this.page.getByRole("tablist")).toBeVisible();
    await expect(this.page.locator(".drafting")).toBeHidden();
    await expect(this.page.getByText("Checking the reviews")).toHaveCount(0);
  }

  saved() {
    return expect(this.page.getByText("Saved on this device")).toBeVisible();
  }

  async download(button) {
    const downloading = this.page.waitForEvent("download");
    await this.button(button).click();
    return readFile(await (await downloading).path(), "utf8");
  }

  /** The text of each of the four exports. */
  async exports() {
    await this.showTab("Publish");
    const texts = {};
    for (const format of ["HTML", "Markdown", "CSV", "JSON-LD"]) {
      texts[format] = await this.download(`Download ${format}`);
    }
    return texts;
  }
}

export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  }
}

/** A browser whose profile outlives it. */
class Seller {
  /** Uncaught errors and breaches of the content security policy, in any studio tab. */
  errors = [];

  constructor(profile, headless) {
    this.profile = profile;
    this.headless = headless;
  }

  async start() {
    this.context = await chromium.launchPersistentContext(this.profile, {
      executablePath: findBrowser(),
      headless: this.headless,
      viewport: { width: 1400, height: 900 },
      ignoreDefaultArgs: ["--disable-extensions"],
      args: [`--disable-extensions-except=${EXTENSION}`, `--load-extension=${EXTENSION}`],
    });
    const background = await backgroundOf(this.context);
    this.address = new URL("/extension/ui/studio/studio.html", background.url()).href;
  }

  async openStudio(suffix = "") {
    const page = await this.context.newPage();
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
    await page.goto(this.address + suffix);
    await expect(page.getByRole("main")).toBeVisible();
    return new StudioTab(page);
  }

  /** Quits the browser once `studio` has saved, and opens its product again. */
  async restart(studio) {
    await studio.saved();
    const { hash } = new URL(studio.page.url());
    await this.context.close();
    await this.start();
    return this.openStudio(hash);
  }
}

export const test = base.extend({
  async seller({ headless }, use, testInfo) {
    const seller = new Seller(testInfo.outputPath("profile"), headless);
    await seller.start();
    await use(seller);
    await seller.context.close();
    expect(seller.errors).toEqual([]);
  },
  async studio({ seller }, use) {
    await use(await seller.openStudio());
  },
});
