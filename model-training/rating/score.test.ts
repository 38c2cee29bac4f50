import { expect, test } from "vitest";
import { rating, scoreRatings } from "./score.ts";

const pair = (question, stance, weight) => ({ group: "shown", text: "", question, stance, weight });
const PAIRS = [
  pair("Is it loud?", "yes", 3),
  pair("Is it red?", "no", 1),
  pair("Is it big?", null, 4),
  pair("How big is it?", null, 2),
];
const RATINGS = ["0 5 5 yes yes", "1 5 1 no -", "2 5 5 yes no", "3 4 5 yes -"].map((line) =>
  rating.parse(line.split(" ")),
);

test("a pair counts for the quotations it stands for, and a stance on a non-answer is wrong", () => {
  expect(scoreRatings(PAIRS, RATINGS).shown).toEqual({
    pairs: 4,
    grammar: 4.8,
    relevance: 4.6,
    answers: 90,
    stancesRight: 75,
    withStance: 50,
  });
});

test("a pair that the rater skipped is an error", () => {
  expect(() => scoreRatings(PAIRS, RATINGS.slice(1))).toThrow("pair 0 has no rating");
});
