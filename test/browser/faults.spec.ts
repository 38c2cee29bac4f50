import { backgroundOf, expect, GoodQuestionPanel, test } from "good-question/playwright";
import {
  extensionWith,
  heldModel,
  modelHolder,
  openShop,
  storedText,
  withBrowser,
  withShopServer,
} from "../support/extension.ts";
import { CLEAN, KETTLE_REVIEWS, LOUD, productPage, setReviews, visit } from "../support/pages.ts";

const KETTLE = productPage(KETTLE_REVIEWS);

const withHeldModel = (use, options = {}) =>
  withBrowser(
    { ...options, extensionPath: extensionWith({ worker: heldModel }) },
    async (context) => use(context, await modelHolder(context)),
  );

async function stopServiceWorker(context, page) {
  const session = await context.newCDPSession(page);
  const stopped = new Promise((resolve) =>
    session.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
      if (versions.some(({ runningStatus }) => runningStatus === "stopped")) resolve();
    }),
  );
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await stopped;
  await session.detach();
}

test("the service worker is stopped during a request, and between two", () =>
  withHeldModel(async (context, holder) => {
    const { page, panel } = await openShop(context, KETTLE);
    await expect.poll(holder.waitingJobs).toBe(1);
    await stopServiceWorker(context, holder.page);
    await expect.poll(holder.waitingJobs).toBe(2);
    await holder.release();
    expect(await panel.questions()).toEqual([CLEAN, LOUD]);

    await stopServiceWorker(context, holder.page);
    await setReviews(page, ["It is very loud."]);
    await expect(panel.frame.locator(".size")).toHaveText("1 review here, 2 seen earlier");
  }));

test("five tabs ask during a cold start: one engine, five answers, the visible tab first", () =>
  withHeldModel(async (context, holder) => {
    const asked = Object.entries({
      "It is very easy to clean.": CLEAN,
      "The kettle is really loud.": LOUD,
      "These shoes are so comfortable.": "Are they comfortable?",
      "The battery lasts about ten hours.": "How long does the battery last?",
      "It is very easy to assemble.": "Is it easy to assemble?",
    });
    const pages = [];
    for (const _ of asked) pages.push(await context.newPage());
    for (const [at, [review]] of asked.entries()) {
      await visit(pages[at], productPage([review]), `https://shop.test/products/${at}`);
      await expect.poll(holder.waitingJobs).toBe(at + 1);
    }
    await holder.release();
    for (const [at, [, question]] of asked.entries()) {
      expect(await new GoodQuestionPanel(pages[at]).questions()).toEqual([question]);
    }
    const engines = await holder.page.evaluate(() =>
      chrome.runtime.getContexts({ contextTypes: ["OFFSCREEN_DOCUMENT"] }),
    );
    expect(engines).toHaveLength(1);
    // The tab that asked first found the engine free. Of those that waited, the last is in front.
    expect((await holder.cachedSentences()).slice(0, 2)).toContain(asked.at(-1)[0]);
  }));

test("a tab is closed during its request", () =>
  withHeldModel(async (context, holder) => {
    const closed = await openShop(
      context,
      productPage(["These shoes are so comfortable."]),
      "https://shop.test/products/shoes",
    );
    await expect.poll(holder.waitingJobs).toBe(1);
    await closed.page.close();
    const { panel } = await openShop(context, productPage(["It is very loud."]));
    await expect.poll(holder.waitingJobs).toBe(2);
    await holder.release();
    expect(await panel.questions()).toEqual([LOUD]);
    expect(await holder.cachedSentences()).toEqual(["It is very loud."]);
  }));

test("a page comes back from the back/forward cache, which it entered during its request", () =>
  withShopServer({ "/products/kettle": KETTLE, "/news": "<h1>News</h1>" }, (shop) =>
    withHeldModel(
      async (context, holder) => {
        const page = await context.newPage();
        const session = await context.newCDPSession(page);
        // Playwright loses track of a page that comes back, so the browser is asked directly.
        const read = async (expression) =>
          (await session.send("Runtime.evaluate", { expression })).result.value;
        await page.goto(`${shop}/products/kettle`);
        await expect.poll(holder.waitingJobs).toBe(1);
        await read(
          "addEventListener('pageshow', ({ persisted }) => { window.wasCached = persisted })",
        );
        await page.goto(`${shop}/news`);
        await holder.release();
        await read("history.back()");
        await expect
          .poll(() => read("document.querySelector('good-question-panel')?.dataset.state"))
          .toBe("ready");
        expect(await read("window.wasCached")).toBe(true);
        expect(
          await read("document.querySelector('good-question-panel').shadowRoot.children.length"),
        ).toBe(1);
        expect(await read("document.querySelectorAll('good-question-panel').length")).toBe(1);
      },
      { ignoreDefaultArgs: ["--disable-extensions", "--disable-back-forward-cache"] },
    ),
  ));

test("the extension is updated with tabs open, one of them waiting", () =>
  withHeldModel(async (context, holder) => {
    const { page, panel } = await openShop(context, KETTLE);
    await expect.poll(holder.waitingJobs).toBe(1);
    await (await backgroundOf(context)).evaluate(
      () => void setTimeout(() => chrome.runtime.reload()),
    );
    await expect(panel.element.getByRole("button", { name: "Reload the page" })).toBeVisible();
    await expect(panel.element).toHaveAttribute("data-state", "error");
    await setReviews(page, ["It is very loud."]);
    await expect(panel.element).toHaveCount(1);
  }));

const STORAGE_FAULTS = {
  async "is full"(context, page) {
    const origin = await page.evaluate(() => location.origin);
    await (await context.newCDPSession(page)).send("Storage.overrideQuotaForOrigin", {
      origin,
      quotaSize: 1,
    });
  },
  "is blocked": (_, page) =>
    page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open("cache").onsuccess = ({ target }) => {
            window.held = target.result;
            indexedDB.deleteDatabase("cache").onblocked = () => resolve();
          };
        }),
    ),
  async "holds damaged entries"(context, page) {
    const { panel } = await openShop(context, KETTLE);
    await panel.settled();
    await expect.poll(() => storedText(page)).toContain("englishShare");
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open("cache").onsuccess = ({ target: { result: database } }) => {
            const transaction = database.transaction([...database.objectStoreNames], "readwrite");
            transaction.oncomplete = () => resolve(database.close());
            for (const name of database.objectStoreNames) {
              transaction.objectStore(name).openCursor().onsuccess = ({ target: { result } }) => {
                result?.update({
                  savedAt: Date.now(),
                  value: { suggestions: [null], vector: "?" },
                });
                result?.continue();
              };
            }
          };
        }),
    );
  },
};

for (const [fault, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`a page gets its questions when IndexedDB ${fault}`, async ({ context }) => {
    await cause(context, (await modelHolder(context)).page);
    expect(await (await openShop(context, KETTLE)).panel.questions()).toEqual([CLEAN, LOUD]);
  });
}

const many = (count, text) => Array.from({ length: count }, (_, at) => ({ text, date: `${at}` }));
const HARD_PAGES = {
  "never rests": [KETTLE, () => void setInterval(() => document.body.append(Math.random(), ""), 4)],
  "nests 5,000 deep": [
    KETTLE,
    () => {
      let parent = document.body.appendChild(document.createElement("div"));
      // The browser itself cannot lay out such a depth.
      parent.hidden = true;
      for (let depth = 0; depth < 5000; depth++)
        parent = parent.appendChild(document.createElement("div"));
    },
  ],
  "has 50,000 reviews": [
    productPage([...many(1, KETTLE_REVIEWS[1]), ...many(50_000, "So easy to clean.")], {
      style: "li:nth-child(n + 20) { display: none }",
    }),
  ],
  "has a review of 5 MB": [
    productPage([KETTLE_REVIEWS[1].padEnd(5e6, " I bought it in March.")], {
      style: "li { height: 4em; overflow: hidden }",
    }),
  ],
};

for (const [fault, [html, change]] of Object.entries(HARD_PAGES)) {
  test(`a page that ${fault} gets its questions`, async ({ page, panel }) => {
    await visit(page, html);
    if (change) {
      await page.evaluate(change);
      await setReviews(page, [...KETTLE_REVIEWS, "It is very loud."]);
      await expect(panel.frame.locator(".size")).toHaveText("3 reviews here");
    }
    expect((await panel.questions()).toSorted()).toEqual([CLEAN, LOUD]);
  });
}

test("a page forges our element and messages, and claims another shop's product", async ({
  context,
  page,
  panel,
}) => {
  await (await openShop(context, KETTLE)).panel.settled();
  const claims = `<link rel="canonical" href="https://shop.test/products/kettle">
    <base href="https://shop.test/"><good-question-panel data-state="ready"></good-question-panel>`;
  await visit(
    page,
    productPage(["It is very loud."]) + claims,
    "https://rival.test/products/kettle",
  );
  await expect(panel.frame.locator(".size")).toHaveText("1 review here");
  await expect(panel.element).toHaveCount(1);

  const canReachExtension = await panel.element.evaluate((element) => {
    for (const target of [window, element.shadowRoot.querySelector("iframe").contentWindow]) {
      target.postMessage({ name: "switchSite", input: false }, "*");
    }
    return Boolean(window.chrome?.runtime);
  });
  expect(canReachExtension).toBe(false);
  await setReviews(page, ["It is very loud.", "So loud."]);
  await expect(panel.frame.locator(".size")).toHaveText("2 reviews here");
});
