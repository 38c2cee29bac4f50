import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { GoodQuestionPanel } from "good-question/playwright";
import Papa from "papaparse";
import { KETTLE_REVIEWS, productPage, visit } from "../support/pages.ts";
import { EXPORTS, expectAccessible, StudioTab, test } from "../support/studio.ts";
import { workbook } from "../support/workbook.ts";

const CLEAN = "Is it easy to clean?";
const LOUD = "Is it loud?";
const LEAK = "Does it leak?";
const JUDGE_ME = `${EXPORTS}/judgeme.csv`;
const csv = readFileSync(JUDGE_ME, "utf8");

const dropping = (file) => (studio) => studio.import(file).then(() => studio);

const INPUTS = {
  "a CSV file": dropping(JUDGE_ME),
  "a TSV file": dropping(`${EXPORTS}/loox.tsv`),
  "a JSON file": dropping(`${EXPORTS}/okendo.json`),
  "a JSON Lines file": dropping(`${EXPORTS}/reviews.jsonl`),
  "a workbook": dropping({
    name: "reviews.xlsx",
    bytes: workbook({ Notes: [["x ".repeat(400_000)]], Reviews: Papa.parse(csv.trim()).data }),
  }),
  async "pasted text"(studio) {
    await studio.page.getByLabel("Product name").fill("Tin Kettle");
    await studio.page.getByLabel("Listing").fill("It is very easy to clean.\nIt does not leak.");
    await studio.button("Find the questions").click();
    return studio;
  },
  async "a shop's page"(_, { context }) {
    const page = await context.newPage();
    await visit(page, productPage(KETTLE_REVIEWS));
    const panel = new GoodQuestionPanel(page);
    await panel.settled();
    const opening = context.waitForEvent("page");
    await panel.frame.getByRole("button", { name: "Make an FAQ" }).click();
    return new StudioTab(await opening);
  },
};

for (const [input, bringIn] of Object.entries(INPUTS)) {
  test(`from ${input}, through edits and a restart, to each export`, async ({ seller, studio }) => {
    const first = await bringIn(studio, seller);
    await first.drafted();
    await expect(first.page.getByLabel("Product name")).toHaveValue("Tin Kettle");
    await first.answer(CLEAN).fill("Wipe it with a damp cloth");
    await first.button("Approve", first.card(CLEAN)).click();
    expect((await first.questions()).length).toBeGreaterThan(1);

    const again = await seller.restart(first);
    await expect(again.answer(CLEAN)).toHaveValue("Wipe it with a damp cloth");
    for (const text of Object.values(await again.exports())) {
      expect(text).toContain(CLEAN);
      expect(text).toContain("Wipe it with a damp cloth");
      expect(text).not.toMatch(/loud|leak/i);
    }
    expect(await again.download("Back up everything")).not.toMatch(
      /Robin|example\.com|192\.0\.2|Anytown|555-201|Thank you|watches|whistle/,
    );
  });
}

test("every view is accessible, in light and dark, and so is the export", async ({ studio }) => {
  const { page } = studio;
  await expectAccessible(page);
  await page.locator("input[type=file]").setInputFiles(JUDGE_ME);
  await expect(studio.dialog).toContainText(
    "12 reviews of 2 products. Left out: 1 spam, 1 unpublished, 1 empty.",
  );
  await expectAccessible(page);
  await studio.button("Import").click();
  await studio.drafted();
  await studio.button("Approve", studio.card(CLEAN)).click();
  await studio.button(/^Evidence/, studio.card(CLEAN)).click();
  await expect(studio.card(CLEAN)).toContainText("3 reviews");
  await expectAccessible(page);

  await studio.button("Reject", studio.card(LOUD)).click();
  await studio.showTab("Listing gaps");
  await page.getByLabel("Your listing").fill("It is easy to clean.\nIt is not loud at all.");
  await expect(page.locator(".gap", { hasText: LEAK })).toBeVisible();
  await expect(page.locator(".gap", { hasText: CLEAN })).toHaveCount(0);
  await expect(page.locator(".contradiction")).toContainText(["It is not loud at all."]);
  await expectAccessible(page);

  const { HTML } = await studio.exports();
  await expectAccessible(page);
  const shop = await page.context().newPage();
  await shop.setContent(HTML);
  await expectAccessible(shop);
});

test("add, reorder, reject, merge and undo work from the keyboard", async ({ studio }) => {
  const { keyboard } = studio.page;
  await studio.import(JUDGE_ME);
  const drafted = await studio.questions();
  const [first, second, third, ...rest] = drafted;

  await studio.button(/reorder/, studio.card(first)).focus();
  await keyboard.press("ArrowDown");
  await keyboard.press("ArrowDown");
  await expect.poll(() => studio.questions()).toEqual([second, third, first, ...rest]);

  await studio.button("Reject", studio.card(second)).press("Enter");
  await expect(studio.button(/reorder/, studio.card(third))).toBeFocused();
  await studio.button("Merge…", studio.card(first)).press("Enter");
  await studio.button(third, studio.dialog).press("Enter");
  await expect(studio.card(third)).toContainText(`Includes: ${first}`);
  await expect(studio.button(/reorder/, studio.card(third))).toBeFocused();

  await studio.page.getByLabel("Your own question").fill("Do you ship to Norway");
  await keyboard.press("Enter");
  await expect(studio.answer("Do you ship to Norway?")).toBeFocused();
  await keyboard.type("We do.");
  await expect(studio.card("Do you ship to Norway?")).toContainText("No review answers this");
  const edited = ["Do you ship to Norway?", third, ...rest];
  expect(await studio.questions()).toEqual(edited);

  await keyboard.press("Tab");
  for (let step = 0; step < 6; step++) await keyboard.press("ControlOrMeta+z");
  await expect.poll(() => studio.questions()).toEqual(drafted);
  for (let step = 0; step < 6; step++) await keyboard.press("ControlOrMeta+Shift+z");
  await expect.poll(() => studio.questions()).toEqual(edited);
  await expect(studio.answer("Do you ship to Norway?")).toHaveValue("We do.");

  await studio.button(/reorder/, studio.card(third)).dragTo(studio.cards.first());
  await expect.poll(() => studio.questions()).toEqual([third, edited[0], ...rest]);
});

test("a question reworded to its opposite gets the opposite answer", async ({ studio }) => {
  await studio.import(JUDGE_ME);
  await expect(studio.answer(CLEAN)).toHaveValue(/^Yes/);
  await studio.card(CLEAN).getByLabel("Question").fill("Is it hard to clean?");
  await expect(studio.answer("Is it hard to clean?")).toHaveValue(/^No/);
});

test("a reworded question keeps its evidence, but not its yes or approval", async ({ studio }) => {
  const reworded = "How loud is it?";
  await studio.import(JUDGE_ME);
  await expect(studio.answer(LOUD)).toHaveValue(/^Yes/);
  await studio.button("Approve", studio.card(LOUD)).click();
  await studio.card(LOUD).getByLabel("Question").fill(reworded);
  await expect(studio.card(reworded)).toContainText("2 reviews");
  await expect(studio.card(reworded)).not.toContainText("say yes");
  await expect(studio.answer(reworded)).toHaveValue("");
  await expect(studio.button("Approve", studio.card(reworded))).toBeVisible();
});

test("markup in an answer stays text in the preview and in a browser", async ({ studio }) => {
  const answer = '</script><img src="x.png"> **Rinse** & dry';
  await studio.import(JUDGE_ME);
  await studio.answer(CLEAN).fill(answer);
  await studio.button("Approve", studio.card(CLEAN)).click();
  await expect(studio.page.getByRole("region", { name: "Preview" })).toContainText(answer);

  const exports = await studio.exports();
  const shop = await studio.page.context().newPage();
  await shop.setContent(
    `${exports.HTML}<script type="application/ld+json">${exports["JSON-LD"]}</script>`,
  );
  await expect(shop.getByText(answer)).toBeVisible();
  await expect(shop.locator("img")).toHaveCount(0);
  const { mainEntity } = JSON.parse(await shop.locator("script").textContent());
  expect(mainEntity[0].acceptedAnswer.text).toContain(answer);
});

test("a thinly reviewed product says so, and all products export together", async ({ studio }) => {
  await studio.import(JUDGE_ME);
  await studio.button(/^Approve all/).click();
  await studio.showProduct("Wool Socks");
  await expect(studio.page.getByText("Only 2 reviews: too few")).toBeVisible();
  await studio.drafted();
  await studio.button("Approve", studio.cards.first()).click();
  expect((await studio.exports()).Markdown).not.toContain("Tin Kettle");
  await studio.page.getByLabel("All products").check();
  expect((await studio.exports()).Markdown).toMatch(/^# Tin Kettle$.*^# Wool Socks$/ms);
});

test("the seller settles an ambiguous file, and is told why another fails", async ({ studio }) => {
  const bytes =
    "Email,Said,Answered\na@example.com,It is very easy to clean.,We are glad to hear it.";
  await studio.drop({ name: "kettle.csv", bytes });
  await expect(studio.dialog.getByRole("alert")).toContainText('"Said" or "Answered"');
  const choice = studio.dialog.getByLabel("Review text");
  await expect(choice.locator("option")).toHaveText(["None", "Said", "Answered"]);
  await choice.selectOption("Said");
  await studio.button("Import").click();
  await expect(studio.card(CLEAN)).toBeVisible();

  await studio.drop({ name: "cut.csv", bytes: 'body,rating\n"It is cut sho' });
  await expect(studio.dialog.getByRole("alert")).toContainText("row 2 opens a quotation mark");
  await studio.button("Close").click();
  await studio.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(Array(201).fill(new Blob([new Uint8Array(1e6)])), "huge.csv"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(studio.dialog.getByRole("alert")).toContainText("over 200 MB");
});

test("a long import can be cancelled, and resumed after a restart", async ({ seller, studio }) => {
  const rows = Array.from(
    { length: 400 },
    (_, at) => `It is easy to clean in ${at} ways.,p${at % 40}`,
  );
  await studio.drop({ name: "many.csv", bytes: ["body,handle", ...rows].join("\n") });
  await studio.button("Import").click();
  await expect(studio.page.getByRole("progressbar", { name: "Reading reviews" })).toBeVisible();
  await expect(studio.cards.first()).toBeVisible();
  await studio.button("Cancel").click();
  await expect(studio.page.getByText(/\d+ products still to be read/)).toBeVisible();

  const again = await seller.restart(studio);
  await again.button("Resume").click();
  await again.drafted();
  await expect(again.page.getByRole("navigation")).not.toContainText(/waiting|failed/);
});

test("a tab that has gone is named as the cause", async ({ seller }) => {
  const { page } = await seller.openStudio("?tab=987654");
  await expect(page.getByRole("alert")).toContainText("its tab was closed");
});
