import { readFileSync } from "node:fs";
import { backgroundOf, expect, GoodQuestionPanel, test } from "good-question/playwright";
import {
  extensionUrl,
  openPopup,
  storedText,
  withBrowser,
  withShopServer,
} from "../support/extension.ts";
import { CLEAN, KETTLE_REVIEWS, productPage, visit } from "../support/pages.ts";

const SHOP = { "/products/kettle": productPage(KETTLE_REVIEWS) };

test("no part of the extension makes a request, and its policy would let none out", async () => {
  const log = test.info().outputPath("network.json");
  await withShopServer(SHOP, async (shop, requests) => {
    await withBrowser({ args: [`--log-net-log=${log}`], keepsWelcome: true }, async (context) => {
      const page = await context.newPage();
      const panel = new GoodQuestionPanel(page);
      await page.goto(`${shop}/products/kettle`);
      await panel.open(CLEAN);
      await panel.ask("noisy?");
      const popup = await openPopup(context, page);
      const opened = context.waitForEvent("page");
      await popup.getByRole("button", { name: "Make an FAQ" }).click();
      const studio = await opened;
      await expect(studio.getByRole("tab", { name: "Questions 2" })).toBeVisible();

      const tryRequests = (url) =>
        Promise.allSettled([fetch(url, { mode: "no-cors" }), import(url)]).then((all) =>
          all.map(({ status }) => status),
        );
      for (const part of [await backgroundOf(context), popup, studio, page.frames()[1]]) {
        expect(await part.evaluate(tryRequests, `${shop}/leak`)).toEqual(["rejected", "rejected"]);
      }
      await page.evaluate(() => fetch("/own"));
    });
    expect(requests.filter((url) => url !== "/favicon.ico")).toEqual(["/products/kettle", "/own"]);

    // The browser logs every request with the origin that made it. Its own have none.
    const initiators = JSON.parse(readFileSync(log, "utf8")).events.flatMap(
      ({ params }) => params?.initiator ?? [],
    );
    expect(new Set(initiators)).toEqual(new Set([shop, "not an origin"]));
  });
});

test("a shop's scripts learn neither a typed question nor a remembered review", async ({
  page,
  panel,
}) => {
  await visit(page, productPage(["It is whisper quiet, says Marigold."]));
  await panel.settled();
  await page.addInitScript(() => {
    window.heard = [];
    const types =
      "message keydown keyup keypress input beforeinput change submit compositionend selectionchange";
    for (const type of types.split(" ")) {
      addEventListener(type, (event) => window.heard.push([type, event.key, event.data]), true);
    }
  });
  await visit(page, productPage(KETTLE_REVIEWS));
  await panel.frame.getByRole("searchbox").pressSequentially("is it quiet for zebedee\n");
  await expect(panel.frame.getByRole("search")).toContainText("Marigold");

  const learnt = await panel.element.evaluate(async (element) => ({
    heard: window.heard.filter(([type]) => type !== "selectionchange"),
    frame: element.shadowRoot.querySelector("iframe").contentDocument,
    found: ["Marigold", "Zebedee"].filter((word) =>
      window.find(word, false, false, true, false, true),
    ),
    highlights: CSS.highlights.size,
    storage: [
      ...(await indexedDB.databases()),
      ...Object.keys(localStorage),
      ...Object.keys(sessionStorage),
    ],
    markup: /Marigold|Zebedee/i.test(
      document.documentElement.getHTML({ shadowRoots: [element.shadowRoot] }),
    ),
  }));
  expect(learnt).toEqual({
    heard: [],
    frame: null,
    found: [],
    highlights: 0,
    storage: [],
    markup: false,
  });
});

test("a private window leaves nothing behind", () =>
  withShopServer(SHOP, (shop) =>
    withBrowser({}, async (context) => {
      const welcomeUrl = await extensionUrl(context, "extension/ui/welcome/welcome.html");
      const settings = await context.newPage();
      await settings.goto("chrome://extensions");
      await settings.evaluate(async (extensionId) => {
        await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
        await chrome.developerPrivate.updateExtensionConfiguration({
          extensionId,
          incognitoAccess: true,
        });
      }, new URL(welcomeUrl).host);
      await expect(() => settings.goto(welcomeUrl)).toPass();

      await settings.evaluate(
        (url) => chrome.windows.create({ url, incognito: true }),
        `${shop}/products/kettle`,
      );
      const privatePage = () => context.pages().find((page) => page.url().startsWith(shop));
      await expect.poll(privatePage).toBeDefined();
      const panel = new GoodQuestionPanel(privatePage());
      expect(await panel.open(CLEAN)).toHaveLength(2);
      expect(await panel.ask("noisy?")).toHaveLength(1);
      await expect(panel.frame.getByRole("button", { name: "Make an FAQ" })).toHaveCount(0);
      await panel.frame.getByRole("button", { name: "Hide" }).click();
      await expect(panel.frame.locator("[data-question]")).toHaveCount(0);
      expect(await storedText(settings)).not.toMatch(/\w/);

      const ordinary = await context.newPage();
      await ordinary.goto(`${shop}/products/kettle`);
      await expect.poll(() => storedText(settings)).toContain("easy to clean");
    }),
  ));
