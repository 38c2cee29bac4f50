import { type EncodedQuestion, judge, type Verdict } from "../model/judge.ts";
import type { Thresholds } from "../model/model-files.ts";
import { groupBy } from "../text/group-by.ts";
import type { Statement } from "./statements.ts";
import { type Evidence, isFromBuyer } from "./suggestion.ts";

export interface Judged extends Verdict {
  statement: Statement;
}

/** From this probability a later sentence overrides an earlier one, even if it is not quoted. */
const OVERRIDES_FROM = 0.7;
/** A listing repeats itself, and is one voice however often it speaks. */
const MAX_FROM_LISTING = 2;

/** "Works well. Update: it broke" is one buyer's no. */
function withoutOverridden(ofOnePassage: Judged[]): Judged[] {
  const last = ofOnePassage.findLast(({ answers }) => answers >= OVERRIDES_FROM);
  if (!last || !isFromBuyer(last.statement.source)) return ofOnePassage;
  return ofOnePassage.filter(({ leaning }) => leaning === last.leaning);
}

/**
 * The verdicts on the statements that may answer a question, less those that their writer took back.
 * @param written for each statement, the probability with which the question was written for it
 */
export function gather(
  question: EncodedQuestion,
  statements: readonly Statement[],
  thresholds: Thresholds,
  written: (statement: Statement) => number,
): Judged[] {
  const near: Judged[] = [];
  for (const statement of statements) {
    const verdict = judge(question, statement, thresholds, written(statement));
    if (verdict.answers > 0) near.push({ ...verdict, statement });
  }
  return [...groupBy(near, ({ statement }) => statement.passage).values()].flatMap(
    withoutOverridden,
  );
}

export function toEvidence({ statement, stance, confidence }: Judged): Evidence {
  const { source, passage, text, start, end } = statement;
  return { ...source, text, start, end, passage, stance, confidence };
}

/** The surest first, but with each answer that buyers give heard once before any is repeated. */
export function inReadingOrder(evidence: readonly Evidence[]): Evidence[] {
  const surestFirst = evidence.toSorted((a, b) => b.confidence - a.confidence);
  const buyers = surestFirst.filter(isFromBuyer);
  const listing = surestFirst.filter((quote) => !isFromBuyer(quote)).slice(0, MAX_FROM_LISTING);
  const sides = [...groupBy(buyers, ({ stance }) => stance)].filter(([stance]) => stance);
  const speakers = sides.sort((a, b) => b[1].length - a[1].length).map(([, [first]]) => first);
  return [...new Set([...(speakers as Evidence[]), ...buyers, ...listing])];
}
