import fc from "fast-check";
import { expect, test } from "vitest";
import { piecesOf, tokenizer } from "../../test/support/tokenizer.ts";

test("gives BERT's ids", () => {
  expect([tokenizer.start, ...piecesOf("Hello, world!"), tokenizer.end]).toEqual([
    101, 7592, 1010, 2088, 999, 102,
  ]);
});

test("accents, curly quotes, wide letters and soft hyphens change no id", () => {
  expect(piecesOf("Café’s “ｌｉｄ” water\u00adproof")).toEqual(piecesOf(`cafe's "lid" waterproof`));
});

test("a special token in the text is only text", () => {
  expect(piecesOf("[SEP]")).not.toContain(tokenizer.end);
});

test("words point back into any text, and keep to the limit", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.nat(12), (text, limit) => {
      const words = tokenizer.words(text, limit);
      for (const word of words) expect(text.startsWith(word.text, word.start)).toBe(true);
      const pieces = words.flatMap((word) => word.pieces);
      expect(pieces.length).toBeLessThanOrEqual(limit);
      expect(pieces.every((id) => id >= 0 && id < tokenizer.size)).toBe(true);
    }),
  );
});

test("joining undoes splitting", () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[a-z0-9]{1,12}$/)), (words) => {
      expect(tokenizer.join(piecesOf(words.join(" "))).map(({ text }) => text)).toEqual(words);
    }),
  );
});
