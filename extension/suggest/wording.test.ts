import { expect, test } from "vitest";
import { withPronoun } from "./pronoun.ts";
import { isAllPurpose, sameQuestionKey } from "./wording.ts";

test.each([
  ["Does the strap hold up?", "Do the straps hold up?", true],
  ["Does it work with an iPad?", "Do they work with iPads?", true],
  ["Is it loud?", "Is it quiet?", false],
  ["Does it fit an iPhone 6s?", "Does it fit an iPhone 6?", false],
  ["Does it fit a 1.5 inch pipe?", "Does it fit a 1/5 inch pipe?", false],
  ["What is it made of?", "Where is it made?", false],
])("%j and %j are the same question: %s", (left, right, wanted) => {
  expect(sameQuestionKey(left) === sameQuestionKey(right)).toBe(wanted);
});

test.each([
  ["Is it loud?", "Are they loud?"],
  ["How long does it last?", "How long do they last?"],
  ["Can it be washed?", "Can they be washed?"],
  ["How do you clean it?", "How do you clean them?"],
  ["Does it keep its shape?", "Do they keep their shape?"],
  ["Do kids like it?", "Do kids like them?"],
])("%j is the singular of %j", (singular, plural) => {
  expect(withPronoun(singular, "they")).toBe(plural);
  expect(withPronoun(plural, "it")).toBe(singular);
});

test.each([
  "Is it easy to change the filter?",
  "How long does it take to charge?",
  "Does it keep them warm?",
  "Does the lid seal?",
])("%j has no pronoun to change", (question) => {
  expect([withPronoun(question, "it"), withPronoun(question, "they")]).toEqual([
    question,
    question,
  ]);
});

test.each([
  ["Are they worth the money?", true],
  ["Do they last?", true],
  ["Is it easy to use?", true],
  ["Is it easy to use outdoors?", false],
  ["Does the zipper hold up?", false],
])("%j is all-purpose: %s", (question, wanted) => {
  expect(isAllPurpose(question)).toBe(wanted);
});
