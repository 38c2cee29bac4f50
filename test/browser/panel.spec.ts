import { expect, test } from "good-question/playwright";
import {
  AMAZON_LAYOUT,
  CLEAN,
  DEMO_SHOP,
  jsonLd,
  KETTLE_REVIEWS,
  LOUD,
  productPage,
  readHtml,
  visit,
} from "../support/pages.ts";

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

  await panel.frame.locator("[data-question][aria-expanded=true]").click();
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
  const review = [`${story} ${point}`, "It came on Friday. The kettle is really loud."].map(
    (reviewBody) => ({
      reviewBody,
    }),
  );
  await visit(
    page,
    `<!doctype html><h1>Tin Kettle</h1><button>Add to cart</button>${jsonLd({ "@type": "Product", name: "Tin Kettle", review })}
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
  expect(await panel.open(LOUD)).toEqual(["The kettle is really loud."]);
  await expect(panel.frame.getByRole("button", { name: "Show in page" })).toHaveCount(0);
  await panel.frame.getByRole("button", { name: "Show whole review" }).click();
  await expect(panel.frame.locator("blockquote")).toHaveText(
    "It came on Friday. The kettle is really loud.",
  );
  await expect(panel.frame.locator("mark")).toHaveText("The kettle is really loud.");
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

test("markup, emoji, other scripts and control characters stay text", async ({ page, panel }) => {
  const sentences = [
    "It is very easy to clean <b>really</b> <img src=x>.",
    "It is so easy to clean 😀 שלום.",
  ];
  await visit(page, productPage([sentences[0], sentences[1].replace("so ", "so\x01\x1b ")]));
  expect((await panel.open(CLEAN)).toSorted()).toEqual(sentences.toSorted());
  expect(await panel.highlights()).toHaveLength(2);
  await expect(panel.frame.locator("blockquote *")).toHaveCount(0);
});

const DIVIDED = [
  { text: "The kettle is really loud. It is very easy to clean.", rating: 2, date: "3 May 2026" },
  { text: "It is very loud when it boils.", rating: 3 },
  { text: "This thing is so loud.", rating: 1 },
  { text: "It is whisper quiet. The handle stays cool.", rating: 5 },
];

test("the panel gives the sample's size and stars, and both sides of a disagreement", async ({
  page,
  panel,
}) => {
  await visit(page, productPage(DIVIDED));
  expect((await panel.questions()).filter((question) => /loud|quiet/.test(question))).toEqual([
    LOUD,
  ]);
  await expect(panel.frame.locator(".size")).toHaveText("4 reviews here");
  await expect(panel.frame.locator(".star-mix")).toHaveAccessibleName(
    "1 with 5 stars, 1 with 3 stars, 1 with 2 stars, 1 with 1 star",
  );
  await panel.open(LOUD);
  await expect(panel.frame.locator(".tally")).toHaveText("3 say yes, 1 says no");
  await expect(panel.frame.locator(".stance")).toHaveText(["Yes", "No", "Yes", "Yes"]);
  await panel.open(CLEAN);
  await expect(panel.frame.locator(".source")).toContainText("Review · 3 May 2026");
  await expect(panel.frame.locator(".source .stars")).toHaveAccessibleName("2 out of 5 stars");
});

test("a quotation names its variant", async ({ page, panel }) => {
  const strip = '<a data-hook="format-strip">Color: Red</a><span data-hook="review-date"';
  await visit(page, readHtml(AMAZON_LAYOUT).replaceAll('<span data-hook="review-date"', strip));
  await panel.open("Is it bright?");
  await expect(panel.frame.locator(".source").first()).toContainText("Color: Red");
});

test("a spec is highlighted as its row", async ({ page, panel }) => {
  const rows = Object.entries({ Material: "Stainless steel", Capacity: "1.7 liters", Color: "Red" })
    .map(([name, value]) => `<tr><th>${name}</th> <td>${value}</td></tr>`)
    .join("");
  const specs = `<h2>Specifications</h2><table>${rows}</table><h2>Reviews`;
  await visit(page, productPage(KETTLE_REVIEWS).replace("<h2>Reviews", specs));
  expect(await panel.open("What is it made of?")).toEqual(["Material: Stainless steel"]);
  expect(await panel.highlights()).toEqual(["Material Stainless steel"]);
});

test("the filter keeps critical or positive reviews", async ({ page, panel }) => {
  await visit(page, productPage(DIVIDED));
  await panel.frame.getByRole("button", { name: "Positive 1" }).click();
  expect(await panel.questions()).not.toContain(CLEAN);
  expect(await panel.open(LOUD)).toEqual(["It is whisper quiet."]);
  await panel.frame.getByRole("button", { name: "Critical 3" }).click();
  expect(await panel.open(LOUD)).toHaveLength(3);
});

test("a typed question is answered by meaning, or not at all", async ({ page, panel }) => {
  await visit(
    page,
    productPage(["It is whisper quiet. The handle stays cool.", "It is very easy to clean."]),
  );
  expect(await panel.ask("noisy?")).toEqual(["It is whisper quiet."]);
  expect(await panel.highlights()).toEqual([]);
  await panel.frame.getByRole("button", { name: "Show in page" }).click();
  await expect.poll(() => panel.highlights()).toEqual(["It is whisper quiet."]);

  expect(await panel.ask("Does it come with a warranty?")).toEqual([]);
  await expect(panel.frame.getByRole("search")).toContainText("The reviews here don't say.");
});

test("a collapsed panel stays collapsed, on other shops too", async ({ page, panel }) => {
  await visit(page, productPage(KETTLE_REVIEWS));
  await panel.settled();
  await panel.frame.getByRole("button", { name: "Hide" }).click();
  await expect(panel.frame.locator("[data-question]")).toHaveCount(0);
  await visit(page, productPage(KETTLE_REVIEWS), "https://other.test/products/kettle");
  expect(await panel.questions()).toEqual([]);
  await panel.frame.getByRole("button", { name: "Show", exact: true }).click();
  await expect(panel.frame.locator("[data-question]")).toHaveCount(2);
});

test("reviews that answer nothing give a message", async ({ page, panel }) => {
  await visit(page, productPage(["Bought this for my nephew's birthday.", "x".repeat(10_000)]));
  expect(await panel.settled()).toBe("empty");
  await expect(panel.frame.getByRole("status")).toContainText("Nothing on this page");
});

test("an article gets no panel", async ({ context, page, panel }) => {
  const article = await context.newPage();
  const html =
    productPage(KETTLE_REVIEWS).replace(/<p>\$25.*/, "") + jsonLd({ "@type": "Article" });
  await visit(article, html, "https://news.test/kettles-tested");
  // A page opened after it has had its turn, so the article has had its own.
  await visit(page, productPage(KETTLE_REVIEWS));
  expect(await panel.settled()).toBe("ready");
  await expect(article.locator("good-question-panel")).toHaveCount(0);
});
