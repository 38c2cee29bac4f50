import { expect, test } from "good-question/playwright";
import {
  AMAZON_LAYOUT,
  DEMO_SHOP,
  jsonLd,
  KETTLE_REVIEWS,
  productPage,
  readHtml,
  reviewMarkup,
  visit,
} from "../support/pages.ts";

const CLEAN = "Is it easy to clean?";
const squeezed = (texts) => texts.map((text) => text.replace(/\s+/g, " "));

test("on the demo shop, each question's quotations are highlighted in the page", async ({
  page,
  panel,
}) => {
  await visit(page, readHtml(DEMO_SHOP));
  const questions = await panel.questions();
  expect(new Set(questions).size).toBe(8);
  await expect(page.locator("good-question-panel + .review-list")).toBeVisible();
  expect(await panel.backend()).toBe("wasm");

  const before = await page.content();
  for (const question of questions) {
    const quotations = await panel.open(question);
    expect(quotations.length).toBeGreaterThan(0);
    expect(squeezed(await panel.highlights())).toEqual(quotations);
  }
  expect(await page.content()).toBe(before);

  await panel.frame.locator("[aria-expanded=true]").click();
  await expect.poll(() => panel.highlights()).toEqual([]);
  await panel.frame.getByRole("button", { name: /more question/ }).click();
  await expect.poll(async () => (await panel.questions()).length).toBeGreaterThan(8);
  const unfitted = () =>
    panel.frame.locator("main").evaluate((main) => Math.abs(main.offsetHeight - innerHeight));
  await expect.poll(unfitted).toBeLessThanOrEqual(1);
});

test("in Amazon's markup, a repeated sentence is counted and marked in each review", async ({
  page,
  panel,
}) => {
  await visit(page, readHtml(AMAZON_LAYOUT));
  await expect(page.locator("good-question-panel + #cr-top-reviews")).toBeVisible();
  await expect(panel.frame.locator('[data-question="Is it bright?"]')).toContainText("2 reviews");
  await panel.open("Is it bright?");
  const tops = await page.evaluate(() =>
    Array.from(CSS.highlights.get("good-question"), (range) => range.getBoundingClientRect().top),
  );
  expect(new Set(tops).size).toBe(2);

  await panel.open("How long does the battery last?");
  expect(squeezed(await panel.highlights())).toEqual(["The battery lasts about ten hours."]);
});

test("a JSON-LD review is found in the page, and scrolled to inside a collapsed box", async ({
  page,
  panel,
}) => {
  const [story, point] = ["I bought it in March.", "It is very easy to clean."];
  const review = [`${story} ${point}`, "The kettle is really loud."].map((reviewBody) => ({
    reviewBody,
  }));
  await visit(
    page,
    `<!doctype html><h1>Tin Kettle</h1>${jsonLd({ "@type": "Product", name: "Tin Kettle", review })}
     <article>
       <div style="height: 2000px"></div>
       <div style="height: 60px; overflow: hidden"><p style="height: 300px">${story}</p><p id="point">${point}</p></div>
     </article>`,
  );
  await panel.open(CLEAN);
  await expect(page.locator("good-question-panel + article")).toBeVisible();
  await expect(page.locator("#point")).not.toBeInViewport();
  await panel.frame.getByRole("button", { name: "Show in page" }).click();
  await expect(page.locator("#point")).toBeInViewport();

  // This one is in the data alone.
  expect(await panel.open("Is it loud?")).toEqual(["The kettle is really loud."]);
  await expect(panel.frame.getByRole("button", { name: "Show in page" })).toHaveCount(0);
});

test("the panel waits after the content, then moves above reviews that appear late", async ({
  page,
  panel,
}) => {
  const reviewBody = "It is very easy to clean.";
  const product = jsonLd({ "@type": "Product", name: "Tin Kettle", review: { reviewBody } });
  await visit(
    page,
    `<!doctype html>${product}<main><h1>Tin Kettle</h1><p></p><hr></main><footer></footer>`,
  );
  expect(await panel.questions()).toEqual([CLEAN]);
  await expect(page.locator("hr + good-question-panel")).toBeVisible();
  await page.locator("main > p").evaluate((element, text) => element.append(text), reviewBody);
  await expect(page.locator("good-question-panel + p")).toBeVisible();
  expect(await panel.open(CLEAN)).toEqual(await panel.highlights());
});

test("markup in a review stays text", async ({ page, panel }) => {
  const sentence = "It is very easy to clean <b>really</b> <img src=x>.";
  await visit(page, productPage([sentence]));
  expect(await panel.open(CLEAN)).toEqual([sentence]);
  await expect(panel.frame.locator("blockquote *")).toHaveCount(0);
});

test("the panel follows late reviews and a change of product", async ({ page, panel }) => {
  await visit(page, productPage(KETTLE_REVIEWS.slice(0, 1)));
  const clean = panel.frame.locator(`[data-question="${CLEAN}"]`);
  await expect(clean).toContainText("1 review");

  const setHtml = (selector, html) =>
    page.locator(selector).evaluate((element, html) => {
      element.innerHTML = trustedTypes
        .createPolicy("shop", { createHTML: String })
        .createHTML(html);
    }, html);
  await setHtml("#reviews", KETTLE_REVIEWS.map(reviewMarkup).join(""));
  await expect(clean).toContainText("2 reviews");

  await setHtml("body", productPage(["These shoes are so comfortable."], { name: "Shoes" }));
  await expect(panel.frame.locator("[data-question]")).toHaveText([/Are they comfortable/]);
  await setHtml("body", "<h1>Basket</h1>");
  await expect(panel.element).toHaveCount(0);
});

test("reviews that answer nothing give a message", async ({ page, panel }) => {
  await visit(page, productPage(["Bought this for my nephew's birthday.", "x".repeat(10_000)]));
  expect(await panel.settled()).toBe("empty");
  await expect(panel.frame.getByRole("status")).toContainText("Nothing on this page");
});

test("an article and a page in another language get no panel", async ({ context, page, panel }) => {
  const [article, german] = [await context.newPage(), await context.newPage()];
  await visit(article, productPage(KETTLE_REVIEWS) + jsonLd({ "@type": "Article" }));
  await visit(german, productPage(["Der Kessel ist sehr laut."], { lang: "de" }));
  // A page opened after those has had its turn, so they have had theirs.
  await visit(page, productPage(KETTLE_REVIEWS));
  expect(await panel.settled()).toBe("ready");
  for (const other of [article, german])
    await expect(other.locator("good-question-panel")).toHaveCount(0);
});
