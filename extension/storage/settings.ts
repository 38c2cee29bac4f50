import browser from "webextension-polyfill";
import * as z from "zod/mini";

const settings = z.object({
  /** Unset, the engine chooses. */
  backend: z.catch(z.optional(z.enum(["webgpu", "wasm"])), undefined),
  isCollapsed: z.catch(z.boolean(), false),
  /** The hosts on which Good Question is switched off. */
  offSites: z.catch(z.array(z.string()), []),
});

export type Settings = z.infer<typeof settings>;

export async function readSettings(): Promise<Settings> {
  return settings.parse(await browser.storage.local.get(Object.keys(settings.shape)));
}

export function saveSettings(changes: Partial<Settings>): Promise<void> {
  return browser.storage.local.set(changes);
}
