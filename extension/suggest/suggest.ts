import { COMPLAINT_QUESTION, type EncodedQuestion } from "../model/judge.ts";
import type { Model } from "../model/model.ts";
import { gather, inReadingOrder, type Judged, toEvidence } from "./gather.ts";
import type { Topic } from "./merge.ts";
import { propose } from "./propose.ts";
import { rank } from "./rank.ts";
import type { Statement } from "./statements.ts";
import { isFromBuyer, type Suggestion } from "./suggestion.ts";

const MAX_SUGGESTIONS = 24;
/** Each one costs a pass of the encoder and a verdict on every statement. */
const MAX_PROPOSALS = 64;
/** Below this a sentence is a story or bare praise, whatever question it seems to answer. */
const MIN_WORTH = 0.2;
/** A seller must not be told that the listing lacks what it may well say. */
const LISTING_ANSWERS_FOR_SELLER = 0.6;

export type Audience = "shopper" | "seller";

/** @param isTrusted whether there is reason, besides the verdict, to think that a statement answers */
function answering(
  question: EncodedQuestion,
  statements: readonly Statement[],
  { thresholds }: Model,
  audience: Audience,
  isTrusted: (statement: Statement) => boolean,
): Judged[] {
  const telling = statements.filter(({ worth }) => worth >= MIN_WORTH);
  return gather(question, telling, thresholds, (statement) => {
    if (audience === "seller" && !isFromBuyer(statement.source)) return LISTING_ANSWERS_FOR_SELLER;
    return isTrusted(statement) ? thresholds.answersOwn : thresholds.answers;
  });
}

function toSuggestion({ question, judged }: Omit<Topic, "own">): Suggestion {
  return { question: question.text, evidence: inReadingOrder(judged.map(toEvidence)) };
}

/** The questions that a product's statements answer, best first. */
export async function suggest(
  statements: readonly Statement[],
  model: Model,
  audience: Audience = "shopper",
): Promise<Suggestion[]> {
  const proposals = propose(statements).slice(0, MAX_PROPOSALS);
  if (proposals.length === 0) return [];
  const [complaint, ...questions] = await model.readQuestions([
    COMPLAINT_QUESTION,
    ...proposals.map(({ question }) => question),
  ]);

  const topics = questions.flatMap((question, index): Topic[] => {
    const own = new Set(proposals[index]?.sources);
    const judged = answering(question, statements, model, audience, (one) => own.has(one));
    return judged.some(({ statement }) => own.has(statement)) ? [{ question, own, judged }] : [];
  });
  return rank(topics, complaint as EncodedQuestion)
    .slice(0, MAX_SUGGESTIONS)
    .map(toSuggestion);
}

/** The evidence for a seller's own questions, which make sense more surely than the model's. */
export async function evidenceFor(
  questions: readonly string[],
  statements: readonly Statement[],
  model: Model,
): Promise<Suggestion[]> {
  return (await model.readQuestions(questions)).map((question) =>
    toSuggestion({
      question,
      judged: answering(question, statements, model, "seller", () => true),
    }),
  );
}
