import browser from "webextension-polyfill";
import { openPackagedModel } from "../engine/packaged-model.ts";
import type { Candidate } from "../model/generator.ts";
import type { Backend } from "../model/model-files.ts";
import type { Suggested } from "../protocol.ts";
import { type Cached, readCache, writeCache } from "../storage/candidate-cache.ts";
import { forcedBackend } from "../storage/settings.ts";
import { suggest } from "../suggest/suggest.ts";
import type { Passage } from "../text/passage.ts";
import { generateInEngine } from "./engine-host.ts";

/** Between requests, other tabs get their turn and a cancellation takes effect. */
const SENTENCES_PER_REQUEST = 128;

/** The cache only saves time, so a page gets its questions without it. */
function withoutCache(error: unknown): Cached[] {
  console.warn("The cache is not available.", error);
  return [];
}

export async function suggestForPage(
  passages: Passage[],
  { isPrivate, signal }: { isPrivate: boolean; signal: AbortSignal },
): Promise<Suggested> {
  let backend: Backend | undefined;

  const suggestions = await suggest(passages, async (texts) => {
    // A new release may search or spell differently with the same model.
    const version = `${(await openPackagedModel()).version}/${browser.runtime.getManifest().version}`;
    const forced = await forcedBackend();
    const cached = isPrivate ? [] : await readCache(version, texts).catch(withoutCache);
    const known = new Map<string, Candidate>();
    const learn = (entries: Cached[]): void => {
      for (const entry of entries) known.set(entry.text, entry.candidate);
      backend = entries[0]?.backend;
    };
    learn(cached.filter((entry) => !forced || entry.backend === forced));

    const missing = texts.filter((text) => !known.has(text));
    while (missing.length > 0) {
      signal.throwIfAborted();
      const chunk = missing.splice(0, SENTENCES_PER_REQUEST);
      const generated = await generateInEngine({ texts: chunk, backend: forced });
      const entries = generated.candidates.map((candidate, index) => ({
        text: chunk[index] as string,
        candidate,
        backend: generated.backend,
      }));
      learn(entries);
      if (!isPrivate) await writeCache(version, entries).catch(withoutCache);
    }
    return texts.map((text) => known.get(text) as Candidate);
  });
  return { suggestions, backend };
}
