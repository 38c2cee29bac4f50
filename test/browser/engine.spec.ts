import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import {
  backgroundOf,
  expect,
  GoodQuestionPanel,
  launchWithExtension,
  test,
} from "good-question/playwright";
import { KETTLE_REVIEWS, productPage, visit } from "../support/pages.ts";

/** Runs `use` on the panel of `html`, in a browser of its own. */
async function withPanel(options, html, use) {
  const context = await launchWithExtension({ headless: true, ...options });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(0);
    await visit(page, html);
    return await use(new GoodQuestionPanel(page));
  } finally {
    await context.close();
  }
}

test("WebGPU and WASM ask the same questions", async () => {
  test.setTimeout(400_000);
  const html = productPage([
    ...KETTLE_REVIEWS,
    "The battery lasts about ten hours. It works with my ZenBook.",
  ]);
  const answersOn = (backend) =>
    withPanel({ backend }, html, async (panel) => {
      const answers = {};
      for (const question of await panel.questions()) {
        const quotations = await panel.open(question);
        answers[question] = [
          quotations.sort(),
          await panel.frame.locator(".stance").allTextContents(),
        ];
      }
      expect(await panel.backend()).toBe(backend);
      return answers;
    });
  const onWasm = await answersOn("wasm");
  expect(Object.keys(onWasm)).toHaveLength(4);
  expect(await answersOn("webgpu")).toEqual(onWasm);
});

test("a software adapter is passed over", async () => {
  const options = { args: ["--enable-unsafe-webgpu"] };
  expect(await withPanel(options, productPage(KETTLE_REVIEWS), (panel) => panel.backend())).toBe(
    "wasm",
  );
});

test("WASM runs on more than one thread", async ({ context, page, panel }) => {
  test.skip(availableParallelism() < 2, "This machine has one core.");
  await visit(page, productPage(KETTLE_REVIEWS));
  expect(await panel.backend()).toBe("wasm");
  const { targetInfos } = await (await context.newCDPSession(page)).send("Target.getTargets");
  expect(targetInfos.filter(({ type }) => type === "worker").length).toBeGreaterThan(1);
});

test("a damaged model gives a message, and a retry works once it is mended", async () => {
  const extensionPath = test.info().outputPath("extension");
  cpSync("dist/chrome", extensionPath, { recursive: true });
  const path = join(extensionPath, "model", "weights.bin");
  const weights = readFileSync(path);
  writeFileSync(path, weights.subarray(1000));

  await withPanel({ extensionPath }, productPage(KETTLE_REVIEWS), async (panel) => {
    await expect(panel.questions()).rejects.toThrow("weights.bin is damaged");
    const retry = panel.frame.getByRole("button", { name: "Try again" });
    rmSync(path);
    await retry.click();
    await expect(panel.frame.getByRole("status")).toContainText("weights.bin is missing");
    writeFileSync(path, weights);
    await retry.click();
    await expect(panel.element).toHaveAttribute("data-state", "ready");
  });
});

test("a page seen before needs no engine, unless the model has changed", async ({
  context,
  page,
  panel,
}) => {
  const background = await backgroundOf(context);
  const startsEngine = async () => {
    await background.evaluate(() => chrome.offscreen.closeDocument().catch(() => {}));
    await visit(page, productPage(KETTLE_REVIEWS));
    expect(await panel.questions()).toContain("Is it easy to clean?");
    return background.evaluate(() => chrome.offscreen.hasDocument());
  };
  expect(await startsEngine()).toBe(true);
  expect(await startsEngine()).toBe(false);

  await background.evaluate(() => {
    const real = fetch;
    globalThis.fetch = async (url) => new Response(`${await (await real(url)).text()} `);
  });
  expect(await startsEngine()).toBe(true);
});

test("tabs that ask during a cold start each get their own questions", async ({ context }) => {
  const asked = {
    "It is very easy to clean.": "Is it easy to clean?",
    "The kettle is really loud.": "Is it loud?",
    "These shoes are so comfortable.": "Are they comfortable?",
  };
  await Promise.all(
    Object.entries(asked).map(async ([review, question]) => {
      const page = await context.newPage();
      await visit(page, productPage([review]));
      expect(await new GoodQuestionPanel(page).questions()).toEqual([question]);
    }),
  );
});
