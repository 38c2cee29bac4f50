import { z } from "zod";
import { asksYesOrNo } from "../../extension/model/judge.ts";
import { groupBy } from "../../extension/text/group-by.ts";
import type { RatedPair } from "./sample.ts";

const mark = z.coerce.number().int().min(1).max(5);

/** A line of a rater's file, split at its tabs. */
export const rating = z
  .tuple([
    z.coerce.number().int(),
    mark,
    mark,
    z.enum(["yes", "no"]),
    z.enum(["yes", "no", "mixed", "-"]),
  ])
  .transform(([id, grammar, relevance, answers, stance]) => ({
    id,
    grammar,
    relevance,
    answers: answers === "yes",
    ratedStance: stance,
  }));

type Rating = z.infer<typeof rating>;
type Rated = RatedPair & Rating;

export interface GroupScores {
  pairs: number;
  grammar: number | null;
  relevance: number | null;
  answers: number | null;
  /** Of all stances shown, also on quotations that the rater found to be no answer. */
  stancesRight: number | null;
  withStance: number | null;
}

function mean(rated: Rated[], measure: (one: Rated) => number): number | null {
  const total = (of: (one: Rated) => number): number =>
    rated.reduce((sum, one) => sum + one.weight * of(one), 0);
  return rated.length > 0 ? Math.round((100 * total(measure)) / total(() => 1)) / 100 : null;
}

export function scoreRatings(pairs: RatedPair[], ratings: Rating[]): Record<string, GroupScores> {
  const byId = new Map(ratings.map((one) => [one.id, one]));
  const rated = pairs.map((pair, id): Rated => {
    const own = byId.get(id);
    if (!own) throw new Error(`pair ${id} has no rating`);
    return { ...pair, ...own };
  });
  const scores = Array.from(
    groupBy(rated, ({ group }) => group),
    ([group, own]) => [
      group,
      {
        pairs: own.length,
        grammar: mean(own, ({ grammar }) => grammar),
        relevance: mean(own, ({ relevance }) => relevance),
        answers: mean(own, ({ answers }) => 100 * Number(answers)),
        stancesRight: mean(
          own.filter(({ stance }) => stance),
          ({ stance, ratedStance }) => 100 * Number(stance === ratedStance),
        ),
        withStance: mean(
          own.filter(({ question }) => asksYesOrNo(question)),
          ({ stance }) => 100 * Number(stance !== null),
        ),
      },
    ],
  );
  return Object.fromEntries(scores);
}
