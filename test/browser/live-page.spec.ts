import { expect, test } from "good-question/playwright";
import {
  extensionWith,
  heldModel,
  modelHolder,
  openShop,
  withBrowser,
} from "../support/extension.ts";
import {
  CLEAN,
  KETTLE_REVIEWS,
  LOUD,
  productPage,
  reviewMarkup,
  setHtml,
  setReviews,
  visit,
} from "../support/pages.ts";

const LOUD_REVIEWS = ["The kettle is really loud.", "It is very loud.", "This thing is so loud."];
const SHOES = ["These shoes are so comfortable."];

test("late reviews add to the evidence, and the list holds still under the pointer", async ({
  page,
  panel,
}) => {
  await visit(page, productPage(["It is very easy to clean."]));
  const clean = panel.frame.locator(`[data-question="${CLEAN}"]`);
  await clean.hover();
  const before = await clean.boundingBox();

  await setReviews(page, ["It is very easy to clean.", "So easy to clean.", ...LOUD_REVIEWS]);
  await expect(clean).toContainText("2 reviews");
  expect(await panel.questions()).toEqual([CLEAN, LOUD]);
  expect(await clean.boundingBox()).toEqual(before);

  await page.mouse.move(20, 20, { steps: 20 });
  await expect.poll(() => panel.questions()).toEqual([LOUD, CLEAN]);
});

test("paging and sorting count each review once", async ({ page, panel }) => {
  await visit(page, productPage(KETTLE_REVIEWS));
  const size = panel.frame.locator(".size");
  await expect(size).toHaveText("2 reviews here");
  await setReviews(page, ["It is very loud."]);
  await expect(size).toHaveText("1 review here, 2 seen earlier");
  await setReviews(page, KETTLE_REVIEWS.toReversed());
  await expect(size).toHaveText("2 reviews here, 1 seen earlier");
  await expect(panel.frame.locator(`[data-question="${LOUD}"]`)).toContainText("2 reviews");
});

test("reviews gather across a product's pages, and not across products or shops", async ({
  page,
  panel,
}) => {
  const sizeAt = async (url, reviews) => {
    await visit(page, productPage(reviews), url);
    await panel.settled();
    return panel.frame.locator(".size").innerText();
  };
  const second = ["It is very loud."];
  await sizeAt("https://shop.test/products/kettle?utm_source=mail", KETTLE_REVIEWS);
  expect(await sizeAt("https://shop.test/products/urn", second)).toBe("1 review here");
  expect(await sizeAt("https://rival.test/products/kettle", second)).toBe("1 review here");
  expect(await sizeAt("https://shop.test/products/kettle/reviews?page=2", second)).toBe(
    "1 review here, 2 seen earlier",
  );
  await panel.open(CLEAN);
  await expect(panel.frame.locator(".source").first()).toContainText("seen earlier");
  await expect(panel.frame.getByRole("button", { name: "Show whole review" })).toHaveCount(2);
});

test("on single-page navigation nothing of the last product stays or is remembered", async ({
  page,
  panel,
}) => {
  await visit(page, productPage(KETTLE_REVIEWS));
  await panel.open(CLEAN);
  await panel.ask("noisy?");

  // The address and heading change first, and the reviews linger.
  await page.evaluate(() => {
    history.pushState(null, "", "/products/shoes");
    document.title = document.querySelector("h1").textContent = "Trail Shoes";
  });
  await expect(panel.frame.locator("[data-question], blockquote")).toHaveCount(0);
  expect(await panel.highlights()).toEqual([]);
  await setReviews(page, SHOES);
  await expect(panel.frame.locator(".question")).toHaveText(["Are they comfortable?"]);
  await expect(panel.frame.getByRole("searchbox")).toHaveValue("");

  await visit(
    page,
    productPage(SHOES, { name: "Trail Shoes" }),
    "https://shop.test/products/shoes",
  );
  await expect(panel.frame.locator(".size")).toHaveText("1 review here");
  await page.evaluate(() => history.pushState(null, "", "/cart"));
  await setHtml(page, "body", "<h1>Basket</h1>");
  await expect(panel.element).toHaveCount(0);
});

test("work for a product that has been left is cancelled", async () => {
  await withBrowser({ extensionPath: extensionWith({ worker: heldModel }) }, async (context) => {
    const holder = await modelHolder(context);
    const { page, panel } = await openShop(context, productPage(KETTLE_REVIEWS));
    await expect.poll(holder.waitingJobs).toBe(1);
    await page.evaluate(() => history.pushState(null, "", "/products/shoes"));
    await setHtml(page, "body", productPage(SHOES, { name: "Trail Shoes" }));
    await expect.poll(holder.waitingJobs).toBe(2);
    await holder.release();
    expect(await panel.questions()).toEqual(["Are they comfortable?"]);
    expect(await holder.cachedSentences()).toEqual(SHOES);
  });
});

test("there is one panel, with its highlights, after the shop re-renders", async ({
  page,
  panel,
}) => {
  await visit(page, productPage(KETTLE_REVIEWS));
  await panel.open(LOUD);
  await setReviews(page, KETTLE_REVIEWS);
  await expect.poll(() => panel.highlights()).toEqual(["The kettle is really loud."]);

  // The copy of the markup holds a copy of our element.
  await setHtml(page, "main", await page.locator("main").innerHTML());
  await expect(panel.frame.locator("[data-question]")).toHaveCount(2);
  await expect(panel.element).toHaveCount(1);
});

test("reviews that a widget puts in its shadow root later are read and highlighted", async ({
  page,
  panel,
}) => {
  const widget =
    '<shop-reviews><template shadowrootmode="open"><ul id="late"></ul></template></shop-reviews>';
  await visit(
    page,
    productPage(["It is very easy to clean."]).replace("</main>", `${widget}</main>`),
  );
  await panel.settled();
  const dated = LOUD_REVIEWS.map((text, at) => ({ text, rating: 2, date: `${at + 1} May 2026` }));
  await setHtml(page, "#late", dated.map(reviewMarkup).join(""));
  await expect(panel.frame.locator(`[data-question="${LOUD}"]`)).toContainText("3 reviews");
  await panel.open(LOUD);
  expect((await panel.highlights()).toSorted()).toEqual(LOUD_REVIEWS.toSorted());
});

test("a product that is rendered late, on a page that began as none, gets its panel", async ({
  page,
  panel,
}) => {
  await visit(page, "<!doctype html><body><p>Loading</p>", "https://shop.test/");
  await page.evaluate(() => history.pushState(null, "", "/products/kettle"));
  await setHtml(page, "body", productPage(KETTLE_REVIEWS));
  expect(await panel.questions()).toEqual([CLEAN, LOUD]);
});
