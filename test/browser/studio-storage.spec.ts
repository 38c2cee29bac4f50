import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { storedText } from "../support/extension.ts";
import { EXPORTS, test } from "../support/studio.ts";

const CLEAN = "Is it easy to clean?";
const LOUD = "Is it loud?";
const LEAK = "Does it leak?";
const JUDGE_ME = `${EXPORTS}/judgeme.csv`;

test("edits survive a re-import with new reviews", async ({ studio }) => {
  await studio.import(JUDGE_ME);
  await studio.answer(CLEAN).fill("Wipe it.");
  await studio.button("Approve", studio.card(CLEAN)).click();
  await studio.button("Reject", studio.card(LOUD)).click();

  const added = ["Very easy to clean.", "The kettle is very heavy.", "It is so loud."].map(
    (text) => `,${text},4,,ok,,,101,tin-kettle,,,\n`,
  );
  await studio.import({
    name: "later.csv",
    bytes: readFileSync(JUDGE_ME, "utf8") + added.join(""),
  });
  await expect(studio.page.getByRole("link", { name: "Tin Kettle" })).toContainText("13 reviews");
  await expect(studio.card(CLEAN)).toContainText("4 reviews");
  await expect(studio.answer(CLEAN)).toHaveValue("Wipe it.");
  await expect(studio.button("Approved", studio.card(CLEAN))).toBeVisible();
  expect(await studio.questions()).toContain("Is it heavy?");
  expect(await studio.questions()).not.toContain(LOUD);
});

test("two tabs see each other's edits, and undo only their own", async ({ seller, studio }) => {
  await studio.import(JUDGE_ME);
  const other = await seller.openStudio("#product=tin-kettle");
  await other.drafted();
  await Promise.all([
    studio.answer(CLEAN).fill("From the first tab."),
    other.answer(LOUD).fill("From the second tab."),
  ]);
  await expect(studio.answer(LOUD)).toHaveValue("From the second tab.");
  await expect(other.answer(CLEAN)).toHaveValue("From the first tab.");

  await studio.button(/^Undo/).click();
  await expect(other.answer(CLEAN)).toHaveValue(/^Yes/);
  await expect(other.answer(LOUD)).toHaveValue("From the second tab.");
});

test("a failed save is shown at once, and loses neither tab's words", async ({
  seller,
  studio,
}) => {
  await studio.import(JUDGE_ME);
  await studio.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.freeSpace = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await studio.answer(CLEAN).fill("Written on a full disk.");
  await expect(studio.page.getByRole("alert")).toContainText(/not saved: .* is full/);
  expect(await studio.download("Download a backup")).toContain("Written on a full disk.");

  const other = await seller.openStudio("#product=tin-kettle");
  await other.answer(CLEAN).fill("Written meanwhile.");
  await other.saved();
  await studio.page.evaluate(() => void globalThis.freeSpace());
  await studio.button("Try again").click();

  const again = await seller.restart(studio);
  await expect(again.answer(CLEAN)).toHaveValue("Written on a full disk.");
  await expect(again.card(CLEAN)).toContainText("Written meanwhile.");
});

test("a backup restores a deleted product whole", async ({ studio }) => {
  await studio.import(JUDGE_ME);
  await studio.answer(LEAK).fill("Press the lid until it clicks.");
  await studio.button("Approve", studio.card(LEAK)).click();
  await studio.button("Reject", studio.card(LOUD)).click();
  const bytes = await studio.download("Back up everything");

  await studio.button("Delete product").click();
  await studio.button("Delete", studio.dialog).click();
  await expect(studio.page.getByRole("link", { name: "Tin Kettle" })).toBeHidden();
  expect(await storedText(studio.page)).not.toMatch(/kettle/i);
  await studio.import({ name: "backup.json", bytes }, "Restore");
  await expect(studio.answer(LEAK)).toHaveValue("Press the lid until it clicks.");
  expect(await studio.download("Back up everything")).toBe(bytes);
});

test("a damaged product or question hides no other", async ({ studio }) => {
  await studio.import(JUDGE_ME);
  const drafted = await studio.questions();
  await studio.page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const store = (await done(indexedDB.open("faqs")))
      .transaction("faq", "readwrite")
      .objectStore("faq");
    const kettle = await done(store.get("tin-kettle"));
    kettle.value.entries[0] = { answer: "half an entry" };
    store.put("half a product", "wool-socks");
    await done(store.put(kettle, "tin-kettle"));
  });
  await studio.page.reload();
  await expect(studio.page.getByText("1 saved product cannot be read")).toBeVisible();
  await expect.poll(() => studio.questions()).toEqual(drafted.slice(1));

  await studio.button("Approve", studio.cards.first()).click();
  await studio.import(JUDGE_ME);
  await expect(studio.page.getByRole("link", { name: "Wool Socks" })).toBeVisible();
  expect(await studio.download("Back up everything")).toMatch(/half an entry.*half a product/s);
});
