import fc from "fast-check";
import { expect, test } from "vitest";
import { loadGenerator, openModelFolder } from "../cli/load-generator.ts";
import { SHIPPED_MODEL } from "../cli/paths.ts";
import { toCandidate } from "./generator.ts";

const generator = await loadGenerator(await openModelFolder(SHIPPED_MODEL));

test.each([
  ["It is very easy to clean.", "Is it easy to clean?", "yes"],
  ["These shoes are so uncomfortable.", "Are they comfortable?", "no"],
  ["The battery lasts about ten hours.", "How long does the battery last?", null],
  ["Bought this for my nephew's birthday.", null, null],
  ["", null, null],
  ["★★★★★ 😀", null, null],
])("the shipped model reads %j", async (text, question, stance) => {
  expect(await generator.generate([text])).toMatchObject([{ question, stance }]);
});

test("a name that the shortlist lacks is copied as it was written", async () => {
  const [{ question }] = await generator.generate(["It works with my ZenBook."]);
  expect(question).toMatch(/^Does it work with (an? |the )?ZenBook\?$/);
});

test("a sentence's result does not depend on its batch mates", async () => {
  const texts = [
    "Runs small.",
    "The strap tore off in the second week, although I had only carried a few books in it.",
    "Smells like fresh cut limes.",
    "No drips even upside down in my gym bag.",
  ];
  const together = await generator.draft(texts, 0);
  for (const [index, text] of texts.entries()) {
    const [alone] = await generator.draft([text], 0);
    expect(together[index].question).toBe(alone.question);
    expect(together[index].confidence).toBeCloseTo(alone.confidence, 3);
  }
});

test("a sentence of 10,000 characters is read from its beginning", async () => {
  const opening = "The battery lasts about ten hours, and the battery lasts all day. ".repeat(6);
  const [long, short] = await generator.generate([opening.padEnd(10_000, "and so on "), opening]);
  expect(long).toEqual(short);
  expect(await generator.generate(["x".repeat(10_000)])).toMatchObject([{ question: null }]);
});

test("any text gives a probability, and a clean question or none", async () => {
  const texts = fc.sample(fc.oneof(fc.string({ unit: "binary" }), fc.lorem({ maxCount: 12 })), 60);
  for (const { question, confidence } of await generator.draft(texts, 0)) {
    expect(confidence).toBeGreaterThanOrEqual(0);
    expect(confidence).toBeLessThanOrEqual(1);
    expect(question ?? "").not.toMatch(/##|\[[A-Z]+\]/);
  }
});

test("each threshold withholds what it guards", () => {
  const thresholds = { worth: 0.5, question: 0.5, stance: 0.5, questionForStance: 0.7 };
  const draft = { worth: 1, question: "Q?", confidence: 1, stance: "no", stanceConfidence: 1 };
  const shown = (change) => toCandidate({ ...draft, ...change }, thresholds);
  expect(shown({})).toMatchObject({ question: "Q?", stance: "no" });
  expect(shown({ worth: 0.4 })).toMatchObject({ question: null, stance: null });
  expect(shown({ confidence: 0.4 })).toMatchObject({ question: null, stance: null });
  expect(shown({ confidence: 0.6 })).toMatchObject({ question: "Q?", stance: null });
  expect(shown({ stanceConfidence: 0.4 })).toMatchObject({ question: "Q?", stance: null });
});
