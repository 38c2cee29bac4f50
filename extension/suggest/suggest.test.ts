import { expect, test } from "vitest";
import { supportCaption } from "./captions.ts";
import { suggest } from "./suggest.ts";
import { sameQuestionKey } from "./wording.ts";

const review = (text) => ({ kind: "review", text });

/** Stands in for the model: `answers` maps a sentence to its question and confidence. */
const scripted = (answers) => async (texts) =>
  texts.map((text) => {
    const [question = null, confidence = 0.5] = answers[text] ?? [];
    return { question, confidence, stance: null };
  });

test("twins merge under the better supported wording, and a review counts once", async () => {
  const suggestions = await suggest(
    [
      { kind: "bullet", text: "Built to last." },
      review("They broke. They tore as well."),
      review("It held up."),
      { kind: "answer", text: "Mine are still fine." },
    ],
    scripted({
      "Built to last.": ["Are they durable?", 0.9],
      "They broke.": ["Are they durable?"],
      "They tore as well.": ["Are they durable?"],
      "It held up.": ["Is it durable?", 0.8],
      "Mine are still fine.": ["Are they durable?"],
    }),
  );
  expect(suggestions).toMatchObject([{ question: "Are they durable?" }]);
  expect(supportCaption(suggestions[0])).toBe("2 reviews, 1 Q&A answer");
  expect(suggestions[0].evidence.at(0)).toMatchObject({ text: "It held up.", passage: 2 });
  expect(suggestions[0].evidence.at(-1)).toMatchObject({ kind: "bullet" });
});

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

test("more reviews rank higher, and a repeated topic goes behind a new one", async () => {
  const answers = {
    "It tastes great.": ["Does it taste good?"],
    "I love the taste of this.": ["Does it taste good?"],
    "It tastes of lime.": ["What does it taste like?", 0.7],
    "The jar leaks.": ["Does it leak?", 0.6],
  };
  const suggestions = await suggest(Object.keys(answers).map(review), scripted(answers));
  expect(suggestions.map(({ question }) => question)).toEqual([
    "Does it taste good?",
    "Does it leak?",
    "What does it taste like?",
  ]);
});

test("a question about this product outranks one that fits any, and price is one topic", async () => {
  const answers = {
    "It is worth every penny.": ["Are they worth the price?", 0.9],
    "It costs too much.": ["Is it expensive?", 0.8],
    "The jar leaks.": ["Does it leak?", 0.6],
    "The lid is tight.": ["Does the lid seal?", 0.3],
  };
  const suggestions = await suggest(Object.keys(answers).map(review), scripted(answers));
  expect(suggestions.map(({ question }) => question)).toEqual([
    "Does it leak?",
    "Are they worth the price?",
    "Does the lid seal?",
    "Is it expensive?",
  ]);
});

test("the model sees each English sentence once, and no other", async () => {
  const seen = [];
  await suggest(
    ["It works well.", "It works well. The lid is tight.", "Die Lampe ist sehr hell."].map(review),
    (texts) => {
      seen.push(...texts);
      return scripted({})(texts);
    },
  );
  expect(seen).toEqual(["It works well.", "The lid is tight."]);
});
