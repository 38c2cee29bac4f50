import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_SENTENCE_LENGTH, splitSentences } from "./sentences.ts";

test.each([
  ["It fits. It leaks!", ["It fits.", "It leaks!"]],
  ["works well. the lid sticks", ["works well.", "the lid sticks"]],
  [
    "Works well.The lid sticks.I sent it back.",
    ["Works well.", "The lid sticks.", "I sent it back."],
  ],
  ["Pros\nLight", ["Pros", "Light"]],
  ["✔ Light ✔ Warm", ["Light", "Warm"]],
  ["1. Light\n2) Warm\n- Dry", ["Light", "Warm", "Dry"]],
  ["2.5 hours is typical.", ["2.5 hours is typical."]],
  ["-10 degrees was fine.", ["-10 degrees was fine."]],
  ["Holds a 12 oz. can with ease.", ["Holds a 12 oz. can with ease."]],
  ["Holds 12 oz. That is plenty.", ["Holds 12 oz.", "That is plenty."]],
  ["Fits Dr. Martens boots.", ["Fits Dr. Martens boots."]],
  ["See example.com for parts.", ["See example.com for parts."]],
  [" \n ★★★ ", []],
])("splits %j", (text, wanted) => {
  expect(splitSentences(text).map((sentence) => sentence.text)).toEqual(wanted);
});

test("sentences are ordered, bounded slices that lose no letter", () => {
  const part = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom(
      ". ",
      "\n",
      "Dr. ",
      "ab.",
      "1. ",
      "✔",
      ", ",
      "word ".repeat(70),
      "😀".repeat(150),
    ),
  );
  const letters = (text) => text.match(/\p{L}/gu) ?? [];
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const text = parts.join("");
      const sentences = splitSentences(text);
      for (const [index, sentence] of sentences.entries()) {
        expect(text.slice(sentence.start, sentence.end)).toBe(sentence.text);
        expect(sentence.start).toBeGreaterThanOrEqual(sentences[index - 1]?.end ?? 0);
        expect(sentence.text.length).toBeLessThanOrEqual(MAX_SENTENCE_LENGTH);
        expect(sentence.text.isWellFormed()).toBe(true);
      }
      expect(sentences.flatMap((sentence) => letters(sentence.text))).toEqual(letters(text));
    }),
  );
});
