import fc from "fast-check";
import { expect, test } from "vitest";
import { scriptedModel } from "../../test/support/scripted-model.ts";
import { supportCaption, tallyCaption } from "./captions.ts";
import { filtered } from "./rating-filter.ts";
import { readStatements } from "./statements.ts";
import { evidenceFor, suggest } from "./suggest.ts";

const review = (text) => (typeof text === "string" ? { kind: "review", text } : text);
const questionsOf = (suggestions) => suggestions.map(({ question }) => question);
const quotesOf = ({ evidence }) => evidence.map(({ text, stance }) => [text, stance]);

async function suggestions(questions, sentences, passages = Object.keys(sentences)) {
  const model = scriptedModel(questions, sentences);
  return suggest(await readStatements(passages.map(review), model), model);
}

/** Topics that each have `count` reviews to themselves. */
function topics(questions, count) {
  const sentences = questions.flatMap((question, topic) =>
    Array.from({ length: count }, (_, at) => [
      `This is what review ${at} says about matter ${topic}.`,
      { asks: question, [question]: 1 },
    ]),
  );
  return Object.fromEntries(sentences);
}
const PARTICULAR = "soft warm bright stiff deep tall wide flat round"
  .split(" ")
  .map((word) => `Is it ${word}?`);

const NOISE = { "Is it loud?": "loud", "Is it quiet?": "-loud" };

test("an opposite question merges into the better one, and its stance turns with it", async () => {
  const found = await suggestions(NOISE, {
    "It is very loud.": { asks: "Is it loud?", loud: 1 },
    "What a racket it makes.": { asks: "Is it loud?", loud: 1 },
    "It is very quiet.": { asks: "Is it quiet?", loud: -1 },
  });
  expect(questionsOf(found)).toEqual(["Is it loud?"]);
  expect(quotesOf(found[0])).toEqual([
    ["It is very loud.", "yes"],
    ["It is very quiet.", "no"],
    ["What a racket it makes.", "yes"],
  ]);
  expect(tallyCaption(found[0])).toBe("2 say yes, 1 says no");
});

test("a sentence is evidence for a question that it did not generate", async () => {
  const found = await suggestions(
    { ...NOISE, "Is it heavy?": "heavy" },
    {
      "It is very loud.": { asks: "Is it loud?", loud: 1 },
      "It is heavy and loud.": { asks: "Is it heavy?", heavy: 1, loud: 1 },
    },
  );
  expect(found.map(supportCaption)).toEqual(["2 reviews", "1 review"]);
});

test("a review counts once, and its later word overrides its earlier one", async () => {
  const sentences = {
    "It is very quiet.": { asks: "Is it loud?", loud: -1 },
    "You can hardly hear it.": { loud: -1 },
    "Update: now it rattles.": { loud: 1 },
    "Update: it may be getting louder.": { loud: 0.05 },
  };
  const [quiet, alsoQuiet, loud, unsure] = Object.keys(sentences);
  const [found] = await suggestions(NOISE, sentences, [
    `${quiet} ${alsoQuiet}`,
    `${quiet} ${loud}`,
    `${quiet} ${unsure}`,
  ]);
  expect(supportCaption(found)).toBe("3 reviews");
  expect(tallyCaption(found)).toBe("1 says yes, 1 says no, 1 unclear");
  expect(quotesOf(found)).toContainEqual([unsure, null]);
  expect(found.evidence.filter(({ text }) => text === quiet)).toHaveLength(1);
});

test("the listing is quoted last, and is no buyer's vote", async () => {
  const [found] = await suggestions(
    NOISE,
    { "It is whisper quiet.": { asks: "Is it loud?", loud: -1 }, "It is very loud.": { loud: 1 } },
    [{ kind: "bullet", text: "It is whisper quiet." }, "It is very loud."],
  );
  expect(found.evidence.map(({ kind }) => kind)).toEqual(["review", "bullet"]);
  expect(tallyCaption(found)).toBe("1 says yes");
});

test("a question is dropped if its sentence does not answer it, or if it names what nobody does", async () => {
  const found = await suggestions(
    { "How long does the battery last?": "lasts", "Do the straps hold up?": "strap" },
    {
      "I think it broke me out.": { asks: "Is it durable?" },
      "It lasts all day long.": { asks: "How long does the battery last?", lasts: 1 },
      "The strap tore off.": { asks: "Do the straps hold up?", strap: -1 },
    },
  );
  expect(questionsOf(found)).toEqual(["Do the straps hold up?"]);
});

test("one model's sentence is no evidence for another's question", async () => {
  const [seven, eight] = ["Does it fit a Pixel 7?", "Does it fit a Pixel 8?"];
  const found = await suggestions(
    { [seven]: "fit", [eight]: "fit" },
    {
      "It fits my pixel 7 well.": { asks: seven, fit: 1 },
      "It is too small for the Pixel 8.": { asks: eight, fit: -1 },
      "It fits my Pixel 78 well.": { fit: 1 },
    },
  );
  expect(found.map(tallyCaption)).toEqual(["1 says yes", "1 says no"]);
});

test("a product has one pronoun, and it/they twins are one question", async () => {
  const found = await suggestions(
    { "Are they warm?": "warm", "Do they leak?": "leak" },
    {
      "They are very warm.": { asks: "Are they warm?", warm: 1 },
      "These keep me warm.": { asks: "Are they warm?", warm: 1 },
      "They let the cold in.": { asks: "Are they warm?", warm: -1 },
      "It is very warm.": { asks: "Is it warm?", warm: 1 },
      "It lets the water in.": { asks: "Does it leak?", leak: 1 },
    },
  );
  expect(questionsOf(found)).toEqual(["Are they warm?", "Do they leak?"]);
});

test("at most two all-purpose questions are among the first, even with room to spare", async () => {
  const allPurpose = ["Is it worth the price?", "Is it durable?", "Is it well made?"];
  const few = await suggestions(
    {},
    { ...topics(allPurpose, 5), "It is so soft.": { asks: "Is it soft?", "Is it soft?": 1 } },
  );
  expect(questionsOf(few)).toEqual([...allPurpose.slice(0, 2), "Is it soft?"]);

  const many = await suggestions({}, topics([...allPurpose, ...PARTICULAR], 3));
  expect(questionsOf(many).slice(0, 8)).toEqual(PARTICULAR.slice(0, 8));
  expect(many).toHaveLength(12);
});

test.each([
  [1, true],
  [-1, false],
])(
  "a shared complaint is not crowded out, though praise can be (%i)",
  async (complaint, isShown) => {
    const leak = { asks: "Does it leak?", "Does it leak?": complaint, complaint };
    const found = await suggestions(
      {},
      { ...topics(PARTICULAR, 6), "One word on water.": leak, "And another word on water.": leak },
    );
    expect(questionsOf(found).slice(0, 8).includes("Does it leak?")).toBe(isShown);
  },
);

test("a seller's own question gets evidence, with the stance of its own wording", async () => {
  const model = scriptedModel(NOISE, { "It is very loud.": { loud: 1 } });
  const statements = await readStatements([review("It is very loud.")], model);
  const found = await evidenceFor(["Is it quiet?", "Is it red?"], statements, model);
  expect(found.map(quotesOf)).toEqual([[["It is very loud.", "no"]], []]);
});

test("the model sees each English sentence once, and no other", async () => {
  const model = scriptedModel({}, {});
  const texts = ["It works well.", "It works well. The lid is tight.", "Die Lampe ist sehr hell."];
  await readStatements(texts.map(review), model);
  expect(model.seen).toEqual(["It works well.", "The lid is tight."]);
});

test("whatever the reviews, quotations are verbatim and the two filters share them out", async () => {
  const sentences = topics(PARTICULAR, 2);
  const passage = fc.record({
    kind: fc.constant("review"),
    rating: fc.integer({ min: 1, max: 5 }),
    text: fc
      .shuffledSubarray(Object.keys(sentences), { minLength: 1, maxLength: 4 })
      .map((some) => some.join(" ")),
  });
  const count = (found) => found.flatMap(({ evidence }) => evidence).length;
  await fc.assert(
    fc.asyncProperty(fc.array(passage, { minLength: 1, maxLength: 8 }), async (passages) => {
      const found = await suggestions({}, sentences, passages);
      for (const { text, passage, start, end } of found.flatMap(({ evidence }) => evidence)) {
        expect(passages[passage].text.slice(start, end)).toBe(text);
      }
      expect(count(filtered(found, "positive")) + count(filtered(found, "critical"))).toBe(
        count(found),
      );
    }),
    { numRuns: 40 },
  );
});
