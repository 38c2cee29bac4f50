import type { Runtime } from "webextension-polyfill";
import type { Job, Suggested } from "../engine/job.ts";
import { jobSettings } from "../engine/job-settings.ts";
import { sha256 } from "../model/model-files.ts";
import { resultCache } from "../storage/caches.ts";
import type { Evidence } from "../suggest/suggestion.ts";
import type { Passage } from "../text/passage.ts";
import { engine } from "./engine-host.ts";

const PRIORITIES = { hiddenTab: 0, visibleTab: 1, typedQuestion: 2 };

export interface Asker {
  tabId: number | undefined;
  isVisible: boolean;
  /** Unset where nothing may be stored. */
  origin: string | undefined;
}

/** A content script, as the browser describes it. The page has no say in this. */
export function askerOf({ tab, url = "" }: Runtime.MessageSender): Asker {
  const origin = URL.parse(url)?.origin;
  // All local files have the origin "null", and so would share what is remembered.
  const mayStore = tab?.incognito === false && origin?.startsWith("http");
  return { tabId: tab?.id, isVisible: tab?.active ?? false, origin: mayStore ? origin : undefined };
}

const ownerOf = (tabId: number | undefined): string => `tab ${tabId}`;

async function jobOf({ tabId, isVisible, origin }: Asker, passages: Passage[]): Promise<Job> {
  return {
    owner: ownerOf(tabId),
    passages,
    priority: isVisible ? PRIORITIES.visibleTab : PRIORITIES.hiddenTab,
    ...(await jobSettings(origin)),
  };
}

export async function suggestFor(asker: Asker, passages: Passage[]): Promise<Suggested> {
  const job = await jobOf(asker, passages);
  if (!job.cacheKey) return engine.suggest(job);
  const key = [...job.cacheKey, await sha256(new TextEncoder().encode(JSON.stringify(passages)))];
  const [cached] = await resultCache.read([key]);
  if (cached) {
    engine.cancel(job.owner);
    return cached;
  }
  const suggested = await engine.suggest(job);
  void resultCache.write([[key, suggested]]);
  return suggested;
}

export async function searchFor(
  asker: Asker,
  passages: Passage[],
  typed: string,
): Promise<Evidence[]> {
  const job = await jobOf(asker, passages);
  const owner = `${job.owner} typed`;
  return engine.search({ ...job, owner, priority: PRIORITIES.typedQuestion, typed });
}

export function cancelFor(tabId: number | undefined): void {
  engine.cancel(ownerOf(tabId));
}
