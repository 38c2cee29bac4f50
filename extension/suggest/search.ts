import MiniSearch from "minisearch";
import {
  type EncodedQuestion,
  type EncodedSentence,
  judge,
  similarity,
  type Verdict,
} from "../model/judge.ts";
import type { Model } from "../model/model.ts";
import type { Thresholds } from "../model/model-files.ts";
import { stemsOf } from "../text/stems.ts";
import { toEvidence } from "./gather.ts";
import type { Statement } from "./statements.ts";
import { type Evidence, MAX_QUESTION_LENGTH } from "./suggestion.ts";
import { topicWords } from "./wording.ts";

const MAX_RESULTS = 8;
/** What the best match of wording adds to the cosine of meaning. */
const WORDING_WEIGHT = 0.15;
/** The least sum of relevance and the probability of answering. Chosen on rated dev searches. */
const MIN_SCORE = 0.95;

/** How well each sentence suits a question, by meaning and by wording. */
function relevance(question: EncodedQuestion, sentences: readonly EncodedSentence[]): number[] {
  const index = new MiniSearch({ fields: ["text"], tokenize: stemsOf });
  index.addAll(sentences.map(({ text }, id) => ({ id, text })));
  const matches = index.search(topicWords(question.text).join(" "));
  const wording = new Map(matches.map(({ id, score }) => [id, score / (matches[0]?.score ?? 1)]));
  return sentences.map(
    (sentence, id) => similarity(question, sentence) + WORDING_WEIGHT * (wording.get(id) ?? 0),
  );
}

/** Each sentence's verdict, with the score by which it is ranked. */
export function matchesFor(
  question: EncodedQuestion,
  sentences: readonly EncodedSentence[],
  thresholds: Thresholds,
): (Verdict & { score: number })[] {
  const scores = relevance(question, sentences);
  return sentences.map((sentence, at) => {
    const verdict = judge(question, sentence, thresholds);
    return { ...verdict, score: verdict.answers + (scores[at] as number) };
  });
}

/** The quotations that answer a typed question, best first. None if the statements do not say. */
export async function search(
  typed: string,
  statements: readonly Statement[],
  model: Model,
): Promise<Evidence[]> {
  const text = typed
    .trim()
    .slice(0, MAX_QUESTION_LENGTH)
    .replace(/[\s?.!]*$/, "?");
  const [question] = await model.readQuestions([text]);
  if (!question || !/[\p{L}\p{N}]/u.test(text)) return [];
  return matchesFor(question, statements, model.thresholds)
    .map((match, at) => ({ ...match, statement: statements[at] as Statement }))
    .filter(({ score }) => score >= MIN_SCORE)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_RESULTS)
    .map(toEvidence);
}
