import { type EncodedQuestion, similarity, stanceProbabilities } from "../model/judge.ts";
import type { Judged } from "./gather.ts";
import { type Topic, withoutRepeats } from "./merge.ts";
import { isFromBuyer, SHOWN_AT_FIRST } from "./suggestion.ts";
import { isAllPurpose } from "./wording.ts";

/** What the seller's own claim counts for, beside a buyer's word. */
const LISTING_WEIGHT = 0.5;
/** What a sentence counts for if it answers the question but was written another. */
const GATHERED_WEIGHT = 0.4;
const ALL_PURPOSE_WEIGHT = 0.6;
const MAX_ALL_PURPOSE = 2;
/** The share of its score that a question loses to a better one on wholly the same topic. */
const NEARNESS_PENALTY = 0.8;

const COMPLAINT_FROM = 0.7;
const MIN_COMPLAINERS = 2;
/** More would make a well-liked product look like a bad one. */
const MAX_RESERVED_FOR_COMPLAINTS = 3;

interface Scored extends Topic {
  score: number;
  complainers: number;
  isAllPurpose: boolean;
}

/** Each passage votes once, with its surest sentence. */
function support({ judged, own }: Topic): number {
  const votes = new Map<number, number>();
  for (const { statement, confidence } of judged) {
    const weight = own.has(statement) ? Math.sqrt(statement.confidence) : GATHERED_WEIGHT;
    const vote = confidence * weight * (isFromBuyer(statement.source) ? 1 : LISTING_WEIGHT);
    votes.set(statement.passage, Math.max(vote, votes.get(statement.passage) ?? 0));
  }
  return [...votes.values()].reduce((sum, vote) => sum + vote, 0);
}

function scored(topic: Topic, complaint: EncodedQuestion): Scored {
  const complains = ({ statement }: Judged): boolean =>
    isFromBuyer(statement.source) &&
    stanceProbabilities(complaint, statement).yes >= COMPLAINT_FROM;
  const complainers = new Set(topic.judged.filter(complains).map((one) => one.statement.passage));
  const allPurpose = isAllPurpose(topic.question.text);
  return {
    ...topic,
    score: support(topic) * (allPurpose ? ALL_PURPOSE_WEIGHT : 1),
    complainers: complainers.size,
    isAllPurpose: allPurpose,
  };
}

/** The best first, each time pushing back the topics near the one just taken. */
function withVariety(topics: readonly Scored[]): Scored[] {
  const waiting = topics.map((topic) => ({ ...topic }));
  const ranked: Scored[] = [];
  while (waiting.length > 0) {
    const best = waiting.sort((a, b) => b.score - a.score).shift() as Scored;
    ranked.push(best);
    for (const other of waiting) {
      other.score *=
        1 - NEARNESS_PENALTY * Math.max(0, similarity(best.question, other.question)) ** 2;
    }
  }
  return ranked;
}

/** The most shared complaints have a place, and then the best of the rest. */
function firstShown(ranked: readonly Scored[]): Set<Scored> {
  const complaints = ranked
    .filter(({ complainers }) => complainers >= MIN_COMPLAINERS)
    .sort((a, b) => b.complainers - a.complainers);
  const shown = new Set<Scored>();
  const fill = (topics: readonly Scored[], places: number): void => {
    for (const topic of topics) {
      const allPurpose = [...shown, topic].filter((one) => one.isAllPurpose).length;
      if (shown.size < places && allPurpose <= MAX_ALL_PURPOSE) shown.add(topic);
    }
  };
  fill(complaints, MAX_RESERVED_FOR_COMPLAINTS);
  fill(ranked, SHOWN_AT_FIRST);
  return shown;
}

/** @param complaint the judge's question for telling a complaint */
export function rank(topics: readonly Topic[], complaint: EncodedQuestion): Topic[] {
  const bestFirst = topics
    .map((topic) => scored(topic, complaint))
    .sort((a, b) => b.score - a.score);
  const ranked = withVariety(withoutRepeats(bestFirst));
  const shown = firstShown(ranked);
  // With a place to spare, all that remain are all-purpose, and would only pad the list.
  const further = shown.size < SHOWN_AT_FIRST ? [] : ranked.filter((topic) => !shown.has(topic));
  return [...ranked.filter((topic) => shown.has(topic)), ...further];
}
