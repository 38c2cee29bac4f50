import { groupBy } from "../text/group-by.ts";
import { mentionTest } from "./grounding.ts";
import { commonestPronoun, withPronoun } from "./pronoun.ts";
import type { Statement } from "./statements.ts";
import { sameQuestionKey } from "./wording.ts";

/** A question that has yet to be judged, and the statements that it was written for. */
export interface Proposal {
  question: string;
  sources: Statement[];
}

const weightOf = (sources: Statement[]): number =>
  sources.reduce((sum, { confidence }) => sum + confidence, 0);

/** The distinct questions written for a product, with one pronoun, the best supported first. */
export function propose(statements: readonly Statement[]): Proposal[] {
  const asked = statements.filter((statement) => statement.question !== null);
  const pronoun = commonestPronoun(asked.map(({ question }) => question as string));
  const isMentioned = mentionTest(statements.map(({ text }) => text));
  const worded = groupBy(asked, ({ question }) => withPronoun(question as string, pronoun));
  const surestFirst = (proposals: Proposal[]): Proposal[] =>
    proposals.sort((a, b) => weightOf(b.sources) - weightOf(a.sources));

  const wordings = surestFirst(
    Array.from(worded, ([question, sources]) => ({ question, sources })),
  );
  const twins = groupBy(wordings, ({ question }) => sameQuestionKey(question));
  return surestFirst(
    Array.from(twins.values(), (group) => ({
      question: (group[0] as Proposal).question,
      sources: group.flatMap(({ sources }) => sources),
    })),
  ).filter(({ question }) => isMentioned(question));
}
