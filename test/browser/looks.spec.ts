import { expect, test } from "good-question/playwright";
import { axeFaults } from "../support/extension.ts";
import { CLEAN, KETTLE_REVIEWS, LOUD, productPage, visit } from "../support/pages.ts";

const REVIEWS = KETTLE_REVIEWS.map((text, at) => ({
  text,
  rating: 5 - 3 * at,
  date: "3 May 2026",
}));
const styleOf = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);

for (const [shop, style, background] of [
  ["light", "body { background: #faf6ee; color: #999 }", "rgb(250, 246, 238)"],
  ["dark", "html { background: #101828; color-scheme: dark }", "rgb(16, 24, 40)"],
  ["pictured", "body { background: linear-gradient(#000, #223); color: #fff }", "rgb(22, 22, 22)"],
]) {
  test(`on a ${shop} shop the panel wears its background, and has no axe violations`, async ({
    page,
    panel,
  }) => {
    await visit(page, productPage(REVIEWS, { style }));
    await panel.open(CLEAN);
    await panel.ask("noisy?");
    await expect(panel.frame.locator("main")).toHaveCSS("background-color", background);
    expect(await axeFaults(page, "good-question-panel")).toEqual([]);
  });
}

test("the panel follows a change of theme", async ({ page, panel }) => {
  await visit(page, productPage(REVIEWS, { style: ".dark { background: #000 }" }));
  await panel.settled();
  await page.evaluate(() => document.body.classList.add("dark"));
  await expect(panel.frame.locator("main")).toHaveCSS("background-color", "rgb(0, 0, 0)");
});

test("it fits 320 pixels, also at 200% zoom, and stays in the page's flow", async ({
  page,
  panel,
}) => {
  await visit(page, productPage(REVIEWS));
  await panel.open(CLEAN);
  for (const [width, zoom] of [
    [320, 1],
    [640, 2],
  ]) {
    await page.setViewportSize({ width, height: 700 });
    await page.evaluate((factor) => document.body.style.setProperty("zoom", factor), zoom);
    const overflow = () =>
      panel.frame
        .locator("html")
        .evaluate((html) =>
          Math.max(html.scrollWidth - innerWidth, html.scrollHeight - innerHeight),
        );
    await expect.poll(overflow).toBeLessThanOrEqual(1);
    const [ours, reviews] = [
      await panel.element.boundingBox(),
      await page.locator("#reviews").boundingBox(),
    ];
    expect(ours.x + ours.width).toBeLessThanOrEqual(width);
    expect(ours.y + ours.height).toBeLessThanOrEqual(reviews.y);
  }
});

test("no style leaks in or out, whatever the root font size", async ({ page, panel }) => {
  const style = `html { font-size: 4px } main > * { position: fixed; text-transform: uppercase }
    h1, h2, p, ul { position: static } button, iframe { display: none !important }`;
  await visit(page, productPage(REVIEWS, { style }));
  await panel.open(CLEAN);
  const question = panel.frame.locator(".question").first();
  await expect(question).toHaveCSS("font-size", "14px");
  await expect(question).toHaveCSS("text-transform", "none");
  expect(await styleOf(panel.element, "position")).toBe("static");
  const rules = await page.evaluate(() =>
    [...document.styleSheets]
      .slice(1)
      .concat(document.adoptedStyleSheets)
      .flatMap((sheet) => Array.from(sheet.cssRules, (rule) => rule.selectorText)),
  );
  expect(rules).toEqual(["::highlight(good-question)"]);
});

test("the keyboard alone opens a question and asks another", async ({ page, panel }) => {
  await visit(page, productPage(KETTLE_REVIEWS));
  expect(await panel.questions()).toEqual([CLEAN, LOUD]);
  await page.getByRole("button", { name: "Add to cart" }).focus();
  for (const key of ["Tab", "Tab", "Tab"]) await page.keyboard.press(key);
  await expect(panel.frame.locator(`[data-question="${LOUD}"]`)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(panel.frame.getByRole("button", { name: "Show in page" })).toBeVisible();
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  await page.keyboard.type("cleaning?\n");
  await expect(panel.frame.getByRole("search").locator("blockquote")).toHaveCount(2);
});
