import { Engine } from "../../engine/engine.ts";
import type { OnProgress } from "../../engine/job.ts";
import { jobSettings } from "../../engine/job-settings.ts";
import { frequentlyAsked } from "../../faq/frequent.ts";
import { questionsToJudge, redraft, withoutProductName } from "../../faq/redraft.ts";
import { passagesFor } from "../../faq/source.ts";
import { STUDIO_CACHE } from "../../storage/caches.ts";
import { readProject, updateFaq } from "../../storage/faq-store.ts";
import type { Library } from "./library.ts";

/** More would push their own first sentences out of the cache. */
export const MAX_CACHED_REVIEWS = 2000;

export interface Run {
  owner: string;
  priority: number;
  signal: AbortSignal;
  /** Whether to keep what the model read, so that a reworded question is judged at once. */
  mayCache: boolean;
  onProgress?: OnProgress;
}

const engine = new Engine();

/** Has the model read a product, and saves its questions and evidence around the seller's edits. */
export async function draftProduct(library: Library, id: string, run: Run): Promise<void> {
  const { owner, priority, signal, mayCache, onProgress } = run;
  const [{ backend, cacheKey }, project] = await Promise.all([
    jobSettings(STUDIO_CACHE),
    readProject(id),
  ]);
  if (!project) return;
  const { reviews } = project.material;
  if (reviews.length !== project.faq.reviewCount) {
    throw new Error("its stored reviews are damaged; import them again, and your edits will stay");
  }
  const shown = library.faq(id) ?? project.faq;
  const { listing, title } = shown;
  const wordings = questionsToJudge(shown);

  signal.throwIfAborted();
  const cancel = (): void => engine.cancel(owner);
  signal.addEventListener("abort", cancel);
  const job = {
    owner,
    priority,
    backend,
    audience: "seller" as const,
    cacheKey: mayCache && reviews.length <= MAX_CACHED_REVIEWS ? cacheKey : undefined,
    passages: passagesFor(reviews, listing),
    questions: wordings.map((wording) => withoutProductName(wording, title)),
  };
  const { suggestions, asked } = await engine
    .suggest(job, onProgress)
    .finally(() => signal.removeEventListener("abort", cancel));
  signal.throwIfAborted();

  const judged = wordings
    .map((question, at) => ({ question, evidence: asked[at]?.evidence ?? [] }))
    .filter(({ question }) => !suggestions.some((suggested) => suggested.question === question));
  const findings = [...suggestions, ...judged];
  const { revision } = project.faq;
  await updateFaq(id, (faq) => {
    // An import came meanwhile, and its own draft is on the way.
    if (faq?.revision !== revision) return undefined;
    const entries = redraft(faq.entries, frequentlyAsked(suggestions, reviews.length), findings);
    return { faq: { ...faq, entries, drafted: { revision, listing } }, findings };
  });
  await library.announce(id);
}
