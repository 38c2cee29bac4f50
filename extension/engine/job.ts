import type { Backend } from "../model/model-files.ts";
import type { Audience } from "../suggest/suggest.ts";
import type { Evidence, Suggestion } from "../suggest/suggestion.ts";
import type { Passage } from "../text/passage.ts";

export interface Job {
  /** A new job of the same owner cancels this one. */
  owner: string;
  passages: Passage[];
  /** The greater goes first. */
  priority: number;
  /** What its sentences are cached under. Unset, nothing is read from disk or written to it. */
  cacheKey?: string[];
  /** Unset, the engine chooses. */
  backend?: Backend;
}

export interface SuggestJob extends Job {
  audience?: Audience;
  /** Questions whose evidence is wanted too, such as a seller's own. */
  questions?: string[];
}

export interface SearchJob extends Job {
  typed: string;
}

export interface Suggested {
  suggestions: Suggestion[];
  /** Unset if there was no English sentence to run. */
  backend?: Backend;
  englishShare: number;
}

/** Told the share of a job's sentences that have been read. */
export type OnProgress = (share: number) => void;

/** What the engine's worker offers. */
export interface Jobs {
  suggest(job: SuggestJob, onProgress: OnProgress): Promise<Suggested & { asked: Suggestion[] }>;
  search(job: SearchJob, onProgress: OnProgress): Promise<Evidence[]>;
  cancel(owner: string): void;
}

export const CANCELLED = "The search was cancelled.";
