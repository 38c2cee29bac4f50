import { useEffect, useState } from "preact/hooks";
import { wordingsOf } from "../../faq/evidence.ts";
import { type Faq, isWaiting } from "../../faq/faq.ts";
import { causeOf } from "./cause.ts";
import { draftProduct } from "./draft-product.ts";
import { library } from "./session.ts";
import type { Topic } from "./topics.ts";

const TYPING_PAUSE_MS = 700;

/** Has new wordings and a changed listing judged, once the seller pauses. */
export function useFreshEvidence(
  faq: Faq,
  topics: readonly Topic[],
): { fault: string | undefined; retry(): void } {
  const [fault, setFault] = useState<string>();
  const [attempt, setAttempt] = useState(0);
  const { findings } = library;
  const unjudged = topics.flatMap(({ entry, evidence }) => (evidence ? [] : wordingsOf(entry)));
  const isStale = unjudged.length > 0 || faq.drafted?.listing !== faq.listing;
  const isDue = isStale && findings !== undefined && !isWaiting(faq);

  useEffect(() => {
    setFault(undefined);
    if (!isDue) return;
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(() => {
      const run = { owner: "edits", priority: 1, signal, mayCache: true };
      draftProduct(library, faq.id, run).catch((error) => {
        if (!signal.aborted) setFault(causeOf(error));
      });
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [isDue, unjudged.join("\n"), faq.listing, findings, attempt]);

  return { fault, retry: () => setAttempt(attempt + 1) };
}
