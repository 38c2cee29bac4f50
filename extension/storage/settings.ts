import browser from "webextension-polyfill";
import type { Backend } from "../model/model-files.ts";

/** The backend that the `backend` setting insists on, if any. */
export async function forcedBackend(): Promise<Backend | undefined> {
  const { backend } = await browser.storage.local.get("backend");
  return backend === "webgpu" || backend === "wasm" ? backend : undefined;
}
