import type { EncodedQuestion } from "./judge.ts";
import type { Thresholds } from "./model-files.ts";

/** All that the model makes of a sentence, before any threshold but that on `worth`. */
export interface Draft {
  /** The probability that the sentence is worth a question. */
  worth: number;
  /** Null where the decoder was skipped or finished no question. */
  question: string | null;
  /** The probability of the question. */
  confidence: number;
  /** For the judge. Null for a text with no word that the model can read. */
  vector: Int8Array | null;
}

/** The model as the rest of the product uses it: itself, or behind a cache or a queue. */
export interface Model {
  readonly thresholds: Thresholds;
  /** One draft for each text, in order. */
  readSentences(texts: readonly string[]): Promise<Draft[]>;
  readQuestions(texts: readonly string[]): Promise<EncodedQuestion[]>;
}

/** The draft's question, if the model is sure enough of it to put it to the judge. */
export function proposedQuestion(draft: Draft, thresholds: Thresholds): string | null {
  const isSure = draft.worth >= thresholds.worth && draft.confidence >= thresholds.question;
  return isSure ? draft.question : null;
}
