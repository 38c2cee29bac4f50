import { expect, test } from "vitest";
import { list, REVIEWS, shop, TEXTS, textsOf } from "../../test/fixtures/pages/shop.ts";
import { jsonLd } from "../../test/support/pages.ts";
import { MAX_PASSAGE_LENGTH, MAX_PASSAGES } from "./limits.ts";

const many = Array.from({ length: 50_000 }, (_, at) => ({
  ...REVIEWS[0],
  text: `Kettle ${at} works.`,
}));

test("a page that nests 5,000 deep", () => {
  const nested = '<div class="review" itemscope>'.repeat(5000) + list() + "</div>".repeat(5000);
  expect(textsOf(shop(nested))).toEqual(TEXTS);
});

test("50,000 reviews in the page", () => {
  const draw = ({ text }) => `<li><b>★★★★★</b><i>May 1, 2026</i>${text}</li>`;
  expect(textsOf(shop(list(many, draw)))).toHaveLength(MAX_PASSAGES);
});

test("50,000 reviews in JSON-LD", () => {
  const review = many.map(({ text }) => ({ reviewBody: text }));
  expect(
    textsOf(shop("", jsonLd({ "@type": "Product", name: "Tin Kettle", review }))),
  ).toHaveLength(MAX_PASSAGES);
});

test("a review of 5 MB costs the others nothing", () => {
  const [first, ...others] = textsOf(
    shop(list([{ ...REVIEWS[0], text: "tea ".repeat(1_250_000) }, ...REVIEWS])),
  );
  expect(first.length).toBeLessThanOrEqual(MAX_PASSAGE_LENGTH);
  expect(others).toEqual(TEXTS);
});
