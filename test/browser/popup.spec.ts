import { backgroundOf, expect, test } from "good-question/playwright";
import { axeFaults, openPopup, storedText, withBrowser } from "../support/extension.ts";
import { CLEAN, jsonLd, KETTLE_REVIEWS, productPage, visit } from "../support/pages.ts";

async function badgeOf(context) {
  return (await backgroundOf(context)).evaluate(async () => {
    const [{ id }] = await chrome.tabs.query({ active: true });
    return chrome.action.getBadgeText({ tabId: id });
  });
}

test("the popup has the panel's questions and the backend, and the badge their number", async ({
  context,
  page,
  panel,
}) => {
  await visit(page, productPage(KETTLE_REVIEWS));
  const questions = await panel.questions();
  const popup = await openPopup(context, page);
  await expect(popup.locator(".question")).toHaveText(questions);
  await expect(popup.getByText("WebAssembly")).toBeVisible();
  await expect.poll(() => badgeOf(context)).toBe("2");
  await popup.locator(`[data-question="${CLEAN}"]`).click();
  await expect.poll(async () => (await panel.highlights()).length).toBe(2);
  for (const colorScheme of ["light", "dark"]) {
    await popup.emulateMedia({ colorScheme });
    expect(await axeFaults(popup)).toEqual([]);
  }

  await visit(page, "<h1>News</h1>", "https://news.test/");
  await expect.poll(() => badgeOf(context)).toBe("");
  await popup.reload();
  await expect(popup.getByRole("status")).toContainText("Open a product's page");
});

test("with no place for the panel, the popup has the questions", async ({
  context,
  page,
  panel,
}) => {
  const product = {
    "@type": "Product",
    name: "Tin Kettle",
    description: "It is very easy to clean.",
  };
  await visit(
    page,
    `<!doctype html>${jsonLd(product)}<h1>Tin Kettle</h1><button>Add to cart</button>`,
  );
  await expect((await openPopup(context, page)).locator(".question")).toHaveText([CLEAN]);
  await expect(panel.element).toHaveCount(0);
});

for (const lang of ["de", "en"]) {
  test(`a German page that declares "${lang}" says so in the popup, and gets no panel`, async ({
    context,
    page,
    panel,
  }) => {
    const german = "Der Kessel ist sehr laut und der Deckel lässt sich nur schwer öffnen.";
    await visit(
      page,
      productPage([german, ...(lang === "de" ? ["It is very loud."] : [])], { lang }),
    );
    await expect((await openPopup(context, page)).getByRole("status")).toContainText(
      "not in English",
    );
    await expect(panel.element).toHaveCount(0);
  });
}

test("the switch turns one site off and on", async ({ context, page, panel }) => {
  await visit(page, productPage(KETTLE_REVIEWS));
  await panel.settled();
  const popup = await openPopup(context, page);
  const onThisSite = popup.getByRole("checkbox", { name: "Show questions on shop.test" });
  await onThisSite.uncheck();
  await expect(panel.element).toHaveCount(0);
  await expect.poll(() => badgeOf(context)).toBe("");

  await visit(page, productPage(KETTLE_REVIEWS), "https://other.test/products/kettle");
  expect(await panel.settled()).toBe("ready");
  await visit(page, productPage(KETTLE_REVIEWS));
  await expect(async () => {
    await popup.reload();
    await expect(popup.getByRole("status")).toContainText("switched off", { timeout: 1000 });
  }).toPass();
  await expect(panel.element).toHaveCount(0);
  await onThisSite.check();
  expect(await panel.settled()).toBe("ready");
});

test("clearing data forgets reviews and spares a seller's FAQ", async ({
  context,
  page,
  panel,
}) => {
  await visit(page, productPage(KETTLE_REVIEWS));
  await panel.settled();
  const opened = context.waitForEvent("page");
  await panel.frame.getByRole("button", { name: "Make an FAQ" }).click();
  const studio = await opened;
  await expect(studio.getByRole("tab", { name: "Questions 2" })).toBeVisible();

  await visit(
    page,
    productPage(["These shoes are so comfortable."]),
    "https://shop.test/products/shoes",
  );
  await panel.settled();
  const popup = await openPopup(context, page);
  await expect.poll(() => storedText(popup)).toContain("comfortable");
  await popup.getByRole("button", { name: "Clear remembered reviews" }).click();
  await expect(popup.getByText("Cleared")).toBeVisible();
  const stored = await storedText(popup);
  expect(stored).not.toMatch(/comfortable|shoes/);
  expect(stored).toContain(CLEAN);
});

test("the first-run page opens, and shows what the extension does", async () => {
  await withBrowser({ keepsWelcome: true }, async (context) => {
    const welcome = context.pages().find((page) => page.url().endsWith("welcome.html"));
    await welcome.getByRole("button", { name: "Find the questions" }).click();
    await welcome.locator(`[data-question="${CLEAN}"]`).click();
    await expect(welcome.locator("blockquote")).toHaveText("Very easy to clean.");
    expect(await axeFaults(welcome)).toEqual([]);
  });
});
