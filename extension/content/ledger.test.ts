import fc from "fast-check";
import { expect, test } from "vitest";
import { Ledger, MAX_EARLIER_LENGTH } from "./ledger.ts";
import { Ownership } from "./ownership.ts";

const review = (text) => ({ kind: "review", text });
const isReview = ({ kind }) => kind === "review";
const contents = (ledger) =>
  ledger.passages.filter(({ text }) => text).map(({ text, isHere }) => [text, isHere]);

test("however reviews come and go, each counts once and keeps its index", () => {
  const texts = Array.from({ length: 12 }, (_, at) => `Review ${at}`);
  fc.assert(
    fc.property(fc.array(fc.shuffledSubarray(texts), { maxLength: 6 }), (pages) => {
      const ledger = new Ledger();
      for (const page of pages) {
        const before = ledger.passages.map(({ text }) => text);
        ledger.setHere(page.map(review), isReview);
        const after = ledger.passages;
        expect(after.slice(0, before.length).map(({ text }) => text)).toEqual(before);
        expect(
          after
            .filter(({ isHere }) => isHere)
            .map(({ text }) => text)
            .sort(),
        ).toEqual(page.toSorted());
      }
      expect(ledger.passages).toHaveLength(new Set(pages.flat()).size);
    }),
  );
});

test("a review that is opened and closed again stays whole, and look-alikes both count", () => {
  const opening = "The same long opening stands before the cut and after it. ".repeat(2);
  const ledger = new Ledger();
  for (const text of [opening, `${opening}The end.`, opening]) {
    ledger.setHere([text, "Great!", "Great!"].map(review), isReview);
  }
  ledger.addEarlier([opening, "Great!", "Poor."].map(review));
  expect(contents(ledger)).toEqual([
    [`${opening}The end.`, true],
    ["Great!", true],
    ["Great!", true],
    ["Poor.", false],
  ]);
});

test("a listing that keeps changing leaves nothing behind, and old reviews are bounded", () => {
  const ledger = new Ledger();
  for (let at = 0; at < 100; at++) {
    const listing = { kind: "description", text: `The sale ends in ${at} seconds.` };
    ledger.setHere([listing, review(`${at} `.padEnd(MAX_EARLIER_LENGTH / 4, "x"))], isReview);
  }
  expect(contents(ledger)).toHaveLength(6);
  expect(ledger.passages.length).toBeLessThan(10);
});

const read = (ownership, productId, title, ...texts) => {
  const { product, found, own } = ownership.attribute({
    productId,
    title,
    found: texts.map(review),
  });
  return [product.id, found.map(({ text }) => text), [...own].map(({ text }) => text)];
};

test("a shop that changes its address first does not hand the old reviews to the new product", () => {
  const shop = new Ownership();
  expect(read(shop, "a", "Tin Kettle", "Loud")).toEqual(["a", ["Loud"], ["Loud"]]);
  expect(read(shop, "b", "Tin Kettle", "Loud")).toEqual(["b", ["Loud"], []]);
  expect(read(shop, "b", "Wool Socks", "Loud")).toEqual(["b", [], []]);
  expect(read(shop, "b", "Wool Socks", "Warm")).toEqual(["b", ["Warm"], ["Warm"]]);
  expect(read(shop, "a", "Tin Kettle", "Loud")).toEqual(["a", ["Loud"], ["Loud"]]);
});

test("a shop that changes its address last does not hand the new reviews to the old product", () => {
  const shop = new Ownership();
  read(shop, "a", "Tin Kettle", "Loud");
  expect(read(shop, "a", "Wool Socks", "Warm")[0]).not.toBe("a");
  expect(read(shop, "b", "Wool Socks", "Warm").slice(0, 2)).toEqual(["b", ["Warm"]]);
});

test("a variant goes on showing the reviews that it shares", () => {
  const shop = new Ownership();
  read(shop, "red", "Tin Kettle, Red", "Loud");
  expect(read(shop, "blue", "Tin Kettle, Blue", "Loud")[1]).toEqual(["Loud"]);
});
