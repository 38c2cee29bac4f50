import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { backgroundOf, expect, test } from "good-question/playwright";
import { extensionWith, openShop, withBrowser } from "../support/extension.ts";
import { CLEAN, KETTLE_REVIEWS, productPage, visit } from "../support/pages.ts";

/** Runs `use` on the panel of `html`, in a browser of its own. */
const withPanel = (options, html, use) =>
  withBrowser(options, async (context) => {
    context.setDefaultTimeout(0);
    return use((await openShop(context, html)).panel);
  });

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
  const extensionPath = extensionWith();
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
    expect(await panel.questions()).toContain(CLEAN);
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

const ONE_REVIEW = productPage(["It is very easy to clean."]);

/** For the worker: SwiftShader passes for a graphics card. */
function realAdapter() {
  Object.defineProperty(GPUAdapterInfo.prototype, "isFallbackAdapter", { get: () => false });
}

test("a cold page does not wait for a real adapter, which takes over once it is warm", async () => {
  test.setTimeout(400_000);
  const options = {
    args: ["--enable-unsafe-webgpu"],
    extensionPath: extensionWith({ worker: realAdapter }),
  };
  await withBrowser(options, async (context) => {
    context.setDefaultTimeout(0);
    expect(await (await openShop(context, ONE_REVIEW)).panel.backend()).toBe("wasm");
    const { panel } = await openShop(context, ONE_REVIEW, "https://other.test/products/kettle");
    expect([await panel.backend(), await panel.questions()]).toEqual(["webgpu", [CLEAN]]);
  });
});

function gpuLostInSearch() {
  const { requestDevice } = GPUAdapter.prototype;
  const { getMappedRange, unmap } = GPUBuffer.prototype;
  let device: GPUDevice;
  GPUAdapter.prototype.requestDevice = async function (...given) {
    device = await requestDevice.apply(this, given);
    return device;
  };
  let written: ArrayBuffer;
  GPUBuffer.prototype.getMappedRange = function (...given) {
    written = getMappedRange.apply(this, given);
    return written;
  };
  GPUBuffer.prototype.unmap = function () {
    // This piece, "clean", is in the page's sentence and not in the start-up check's.
    const isPage = written.byteLength < 100 && new Int32Array(written).includes(4550);
    unmap.call(this);
    if (isPage) device.destroy();
  };
}

function gpuWrong() {
  const { getMappedRange } = GPUBuffer.prototype;
  GPUBuffer.prototype.getMappedRange = function (...given) {
    const range = getMappedRange.apply(this, given);
    const isResult = this.usage & GPUBufferUsage.MAP_READ && range.byteLength > 1000;
    return isResult ? new Float32Array(range).toReversed().buffer : range;
  };
}

for (const [fault, worker] of [
  ["is lost in a search", gpuLostInSearch],
  ["computes wrongly", gpuWrong],
]) {
  test(`WASM carries on when the GPU ${fault}`, async () => {
    test.setTimeout(400_000);
    const options = { backend: "webgpu", extensionPath: extensionWith({ worker }) };
    await withPanel(options, ONE_REVIEW, async (panel) => {
      expect([await panel.backend(), await panel.questions()]).toEqual(["wasm", [CLEAN]]);
    });
  });
}

function crashesOnce() {
  addEventListener("message", ({ data }) => {
    // The second try asks for WASM by name.
    if (data.path?.[0] === "suggest" && !data.argumentList[0].value.backend)
      throw new Error("crash");
  });
}

function crashesAlways() {
  throw new Error("crash");
}

test("a worker that crashes is replaced", async () => {
  const options = { extensionPath: extensionWith({ worker: crashesOnce }) };
  expect(await withPanel(options, ONE_REVIEW, (panel) => panel.questions())).toEqual([CLEAN]);
});

test("a worker that keeps crashing gives a message and a retry", async () => {
  await withPanel(
    { extensionPath: extensionWith({ worker: crashesAlways }) },
    ONE_REVIEW,
    async (panel) => {
      await expect(panel.questions()).rejects.toThrow("The model stopped unexpectedly.");
      await expect(panel.frame.getByRole("button", { name: "Try again" })).toBeVisible();
    },
  );
});

function shortRest() {
  const realTimeout = setTimeout;
  globalThis.setTimeout = (call, delay) => realTimeout(call, delay === 120_000 ? 500 : delay);
}

test("an idle engine is released, and starts again when it is needed", async () => {
  await withBrowser({ extensionPath: extensionWith({ offscreen: shortRest }) }, async (context) => {
    const background = await backgroundOf(context);
    const { panel } = await openShop(context, ONE_REVIEW);
    expect(await panel.questions()).toEqual([CLEAN]);
    await expect.poll(() => background.evaluate(() => chrome.offscreen.hasDocument())).toBe(false);
    expect(await panel.ask("Is cleaning it hard?")).toEqual(["It is very easy to clean."]);
  });
});
