import MiniSearch from "minisearch";
import type { Generator } from "../../extension/model/generator.ts";
import type { EncodedSentence } from "../../extension/model/judge.ts";
import { matchesFor } from "../../extension/suggest/search.ts";
import { stemsOf } from "../../extension/text/stems.ts";
import { readAnswered, type Split } from "../corpus.ts";
import { shuffled, splitOf } from "../fingerprint.ts";
import { percent } from "./metrics.ts";

export const SEARCH_NAMES = {
  searches: "Shoppers' questions, each with its answer among 100 others",
  searchRecall: "Answer among the first three, %",
  bm25Recall: "The same for BM25 over Porter stems, %",
} as const;

export type SearchFigures = Record<keyof typeof SEARCH_NAMES, number | null>;

const DISTRACTORS = 100;
const SEARCHES = 1500;
const NEVER_DECODE = Number.POSITIVE_INFINITY;

function bm25(question: string, sentences: EncodedSentence[]): number[] {
  const index = new MiniSearch({ fields: ["text"], tokenize: stemsOf });
  index.addAll(sentences.map(({ text }, id) => ({ id, text })));
  // MiniSearch multiplies a score by the number of words matched, which plain BM25 does not.
  const found = index.search(question, { bm25: { k: 1.2, b: 0.75, d: 0 } });
  const scores = new Map(found.map(({ id, score, queryTerms }) => [id, score / queryTerms.length]));
  return sentences.map((_, id) => scores.get(id) ?? 0);
}

/** A tie counts against the right answer, which is the first. */
function isInFirstThree([right = 0, ...others]: number[]): boolean {
  return others.filter((score) => score >= right).length < 3;
}

/** Ask-your-own's ranking on `amazon-qa/pqa`. The distractors are other questions' answers. */
export async function measureSearch(
  generator: Generator,
  dataFolder: string,
  split: Split,
): Promise<SearchFigures> {
  const all = shuffled(await readAnswered(dataFolder, "pqa"), ({ answer }) => answer);
  const distinct = [...new Map(all.map((pair) => [pair.question, pair])).values()];
  const pairs = distinct.filter(({ question }) => splitOf(question) === split).slice(0, SEARCHES);
  const questions = await generator.readQuestions(pairs.map(({ question }) => question));
  const drafts = await generator.readSentences(
    pairs.map(({ answer }) => answer),
    NEVER_DECODE,
  );
  const answers = pairs.map(({ answer }, at) => ({
    text: answer,
    worth: drafts[at]?.worth ?? 0,
    vector: drafts[at]?.vector ?? new Int8Array(questions[0]?.similarity.length ?? 0),
  }));

  const searches = questions.map((question, at) => {
    const [right, ...following] = [...answers.slice(at), ...answers.slice(0, at)];
    const others = following.filter(({ text }) => text !== right?.text).slice(0, DISTRACTORS);
    return { question, among: [right as EncodedSentence, ...others] };
  });
  return {
    searches: searches.length,
    searchRecall: percent(searches, ({ question, among }) =>
      isInFirstThree(matchesFor(question, among, generator.thresholds).map(({ score }) => score)),
    ),
    bm25Recall: percent(searches, ({ question, among }) =>
      isInFirstThree(bm25(question.text, among)),
    ),
  };
}
