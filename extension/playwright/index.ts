import {
  test as base,
  type PlaywrightTestArgs,
  type PlaywrightTestOptions,
  type PlaywrightWorkerArgs,
  type PlaywrightWorkerOptions,
  type TestType,
} from "@playwright/test";
import type { Backend } from "../model/model-files.ts";
import { launchWithExtension } from "./browser.ts";
import { GoodQuestionPanel } from "./panel.ts";

export { expect } from "@playwright/test";
export { backgroundOf, findBrowser, launchWithExtension } from "./browser.ts";
export { GoodQuestionPanel };

export interface GoodQuestionFixtures {
  /** The panel of the test's `page`. */
  panel: GoodQuestionPanel;
  /** An option for `test.use`. Unset, the extension chooses. */
  backend: Backend | undefined;
  /** An option for `test.use`: another build of the extension. */
  extensionPath: string | undefined;
}

/** Playwright's `test`, whose `page` is in a browser with the extension loaded. */
export const test: TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & GoodQuestionFixtures,
  PlaywrightWorkerArgs & PlaywrightWorkerOptions
> = base.extend<GoodQuestionFixtures>({
  backend: [undefined, { option: true }],
  extensionPath: [undefined, { option: true }],
  async context({ backend, extensionPath, headless, launchOptions }, use) {
    const options = { ...launchOptions, backend, extensionPath, headless };
    const context = await launchWithExtension(options);
    await use(context);
    await context.close();
  },
  async panel({ page }, use) {
    await use(new GoodQuestionPanel(page));
  },
});
