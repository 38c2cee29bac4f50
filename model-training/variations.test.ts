import { expect, test } from "vitest";
import { variationsOf } from "./variations.ts";

test("a negated clause turns its stance, and joined clauses keep theirs", () => {
  const lessons = variationsOf(
    [
      { text: "It is so light.", question: "Is it heavy?", stance: "no" },
      { text: "The lid never leaks.", question: "Does it leak?", stance: "no" },
      { text: "It is blue.", question: "What color is it?", stance: null },
    ],
    9,
  ).map(({ text, pairs }) => [
    text,
    ...pairs.map(({ question, stance }) => `${question} ${stance}`),
  ]);
  expect(lessons).toHaveLength(3);
  expect(lessons.at(-1)).toEqual(["It is not light.", "Is it heavy? yes"]);
  expect(lessons).toContainEqual([
    expect.stringMatching(/^It is so light,? but the lid never leaks\.$/),
    "Is it heavy? no",
    "Does it leak? no",
  ]);
});
