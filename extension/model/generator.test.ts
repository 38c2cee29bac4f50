import fc from "fast-check";
import { expect, test } from "vitest";
import { loadGenerator, openModelFolder } from "../cli/load-generator.ts";
import { SHIPPED_MODEL } from "../cli/paths.ts";
import { candidatesOf } from "./candidates.ts";
import { judge } from "./judge.ts";

const generator = await loadGenerator(await openModelFolder(SHIPPED_MODEL));
const generate = async (texts) =>
  candidatesOf(texts, await generator.readSentences(texts), generator);

test.each([
  ["It is very easy to clean.", "Is it easy to clean?", "yes"],
  ["These shoes are so uncomfortable.", "Are they comfortable?", "no"],
  ["The battery lasts about ten hours.", "How long does the battery last?", null],
  ["Bought this for my nephew's birthday.", null, null],
  ["", null, null],
  ["★★★★★ 😀", null, null],
])("the shipped model reads %j", async (text, question, stance) => {
  expect(await generate([text])).toMatchObject([{ question, stance }]);
});

test("a name that the shortlist lacks is copied as it was written", async () => {
  const [{ question }] = await generate(["It works with my ZenBook."]);
  expect(question).toMatch(/^Does it work with (an? |the )?ZenBook\?$/);
});

test("batch mates change a sentence's result by no more than rounding", async () => {
  const texts = [
    "Runs small.",
    "The strap tore off in the second week, although I had only carried a few books in it.",
    "Smells like fresh cut limes.",
    "No drips even upside down in my gym bag.",
  ];
  const together = await generator.readSentences(texts, 0);
  for (const [index, text] of texts.entries()) {
    const [alone] = await generator.readSentences([text], 0);
    expect(together[index].question).toBe(alone.question);
    expect(Math.abs(together[index].confidence - alone.confidence)).toBeLessThan(0.03);
  }
});

test("a sentence of 10,000 characters is read from its beginning", async () => {
  const opening = "The battery lasts about ten hours, and the battery lasts all day. ".repeat(6);
  const [long, short] = await generate([opening.padEnd(10_000, "and so on "), opening]);
  expect(long).toEqual(short);
  expect(await generate(["x".repeat(10_000)])).toMatchObject([{ question: null }]);
});

test("any text gives a probability, and a clean question or none", async () => {
  const texts = fc.sample(fc.oneof(fc.string({ unit: "binary" }), fc.lorem({ maxCount: 12 })), 60);
  for (const { question, confidence } of await generator.readSentences(texts, 0)) {
    expect(confidence).toBeGreaterThanOrEqual(0);
    expect(confidence).toBeLessThanOrEqual(1);
    expect(question ?? "").not.toMatch(/##|\[[A-Z]+\]/);
  }
});

async function verdict(question, text) {
  const [[encoded], [{ vector, worth }]] = [
    await generator.readQuestions([question]),
    await generator.readSentences([text]),
  ];
  return judge(encoded, { text, vector, worth }, generator.thresholds);
}

test.each([
  ["Is it loud?", "It is whisper quiet.", "no"],
  ["Is it quiet?", "It is whisper quiet.", "yes"],
  ["Does it leak?", "I have had no problems with leaks.", "no"],
  ["Is it heavy?", "It is NOT heavy.", "no"],
  ["Is it durable?", "It fell apart within a week.", "no"],
  ["Is it easy to clean?", "It is sturdy but a pain to clean.", "no"],
  ["Is it sturdy?", "It is sturdy but a pain to clean.", "yes"],
])("the judge answers %j for %j with %s", async (question, text, wanted) => {
  const { answers, stance, leaning } = await verdict(question, text);
  expect(answers).toBeGreaterThan(0.5);
  expect(stance ?? leaning).toBe(wanted);
});

test.each([
  ["Is it durable?", "I think it broke me out."],
  ["Is it loud?", "The color is a lovely deep blue."],
  ["Does it work with a Pixel 8?", "It works with my Pixel 7."],
])("the judge finds no answer to %j in %j", async (question, text) => {
  expect((await verdict(question, text)).confidence).toBeLessThan(generator.thresholds.quote);
});

test.each([
  ["Is it heavy?", "It is NOT light."],
  ["Is it heavy?", "They aren't exactly lightweight."],
  ["Is it loud?", "Not very quiet."],
])("%j gets no wrong stance from %j", async (question, text) => {
  expect((await verdict(question, text)).stance).not.toBe("no");
});

test.each(["How loud is it?", "Is it loud or quiet?"])("%j has no stance", async (question) => {
  expect(await verdict(question, "It is very loud.")).toMatchObject({
    stance: null,
    leaning: null,
  });
});
