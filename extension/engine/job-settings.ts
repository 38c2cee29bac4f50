import browser from "webextension-polyfill";
import { readSettings } from "../storage/settings.ts";
import type { Job } from "./job.ts";
import { openPackagedModel } from "./packaged-model.ts";

/** @param cacheName whose sentences these are, such as a shop's origin. Unset, none are cached */
export async function jobSettings(cacheName?: string): Promise<Pick<Job, "backend" | "cacheKey">> {
  const [model, { backend }] = await Promise.all([openPackagedModel(), readSettings()]);
  // A new release may search or spell differently with the same model.
  const release = `${model.version}/${browser.runtime.getManifest().version}/${backend}`;
  return { backend, cacheKey: cacheName ? [cacheName, release] : undefined };
}
