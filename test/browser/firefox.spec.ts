import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import which from "which";
import { withShopServer } from "../support/extension.ts";
import { CLEAN, KETTLE_REVIEWS, productPage } from "../support/pages.ts";

const firefox =
  which.sync("firefox-esr", { nothrow: true }) ?? which.sync("firefox", { nothrow: true });

test("in Firefox, the panel shows, highlights and answers, and the studio drafts an FAQ", async () => {
  test.skip(!firefox && !process.env.CI, "Firefox is not installed.");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefox,
    args: ["--remote-allow-system-access"],
  });
  try {
    await browser.installExtension(resolve("dist/firefox"));
    await withShopServer({ "/products/kettle": productPage(KETTLE_REVIEWS) }, async (shop) => {
      const page = await browser.newPage();
      await page.goto(`${shop}/products/kettle`);
      await page.waitForSelector("good-question-panel[data-state=ready]");
      const panel = page.frames()[1];
      const textIn = (frame) => () => frame.evaluate(() => document.body.textContent);
      const press = (name) =>
        panel.$$eval(
          "button",
          (all, text) => all.find((one) => one.textContent.startsWith(text)).click(),
          name,
        );
      await expect.poll(textIn(panel)).toContain(CLEAN);
      await expect
        .poll(() => page.$eval("good-question-panel", (host) => host.offsetHeight))
        .toBeGreaterThan(100);

      await press("Is it loud?");
      const highlights = () =>
        page.evaluate(() => Array.from(CSS.highlights.get("good-question") ?? [], String));
      await expect.poll(highlights).toEqual(["The kettle is really loud."]);
      await panel.$eval("input", (field) => Object.assign(field, { value: "cleaning?" }));
      await press("Ask");
      await expect.poll(textIn(panel)).toContain("So easy to clean.");

      await press("Make an FAQ");
      const allText = async () =>
        (
          await Promise.all((await browser.pages()).map((one) => textIn(one)().catch(String)))
        ).join();
      await expect.poll(allText).toMatch(/Saved on this device.*Tin Kettle.*Questions\s*2/s);
    });
  } finally {
    await browser.close();
  }
});
