import { expect, test } from "vitest";
import { read, shop, textsOf } from "../../test/fixtures/pages/shop.ts";
import { jsonLd } from "../../test/support/pages.ts";

const url = "https://shop.test/products/tin-kettle";
const review = { "@type": "Review", reviewBody: "Pours well." };
const reviews = [{ rating: 4, reviewText: "Pours well.", createdAt: "2026-03-01T10:00Z" }];
const state = (data) => `<script type="application/json">${JSON.stringify(data)}</script>`;
const canonical = (path) => `<link rel="canonical" href="https://shop.test${path}">`;
const texts = (head) => textsOf(shop("", head), "review", { url });

test.each([
  [
    "embedded JSON",
    state({ props: { product: { name: "Tin Kettle" }, reviews: { results: reviews } } }),
  ],
  [
    "assigned state",
    `<script>window.__STATE__ = ${JSON.stringify({ product: { title: "Tin Kettle", reviews } })};</script>`,
  ],
  [
    "JSON-LD in CDATA",
    `<script type="application/ld+json">//<![CDATA[\n${JSON.stringify(review)}\n//]]></script>`,
  ],
  [
    "JSON-LD with no braces",
    '<script type="application/ld+json">"@type": Review, "description": "Pours well."</script>',
  ],
  [
    "JSON-LD with a longer name",
    jsonLd({ "@type": "Product", name: "Tinware Tin Kettle", review }),
  ],
])("reads %s", (_, head) => {
  expect(texts(head)).toEqual(["Pours well."]);
});

test("state's other products, replies and summaries are left out", () => {
  const other = [{ rating: 5, text: "Toasts evenly." }];
  const product = {
    name: "Tin Kettle",
    reviews: [{ ...reviews[0], reply: other[0] }],
    reviewSummary: other[0],
    relatedProducts: [{ reviews: other }],
    bundle: [{ name: "Steel Toaster", reviews: other }],
  };
  expect(texts(state({ product }))).toEqual(["Pours well."]);
});

test.each([
  ["another name", jsonLd({ "@type": "Product", name: "Steel Toaster", review })],
  ["a sibling's name", jsonLd({ "@type": "Product", name: "Steel Kettle", review })],
  [
    "a like name and another address",
    jsonLd({ "@type": "Product", name: "Tin Kettle Pro", url: "/products/pro", review }),
  ],
  [
    "a like name and an old canonical link",
    canonical("/products/pro") + jsonLd({ "@type": "Product", name: "Tin Kettle Pro", review }),
  ],
  ["loose reviews", jsonLd([{ "@type": "Product", name: "Steel Toaster" }, review])],
  [
    "a nameless product",
    jsonLd([
      { "@type": "Product", name: "Steel Toaster" },
      { "@type": "Product", review },
    ]),
  ],
  [
    "state",
    state({
      product: { name: "Steel Toaster" },
      reviews,
      more: [{ name: "Tin Kettle", price: 24 }],
    }),
  ],
  ["state that names no product", state({ reviews })],
])("the last product's data, with %s, is not read", (_, head) => {
  const reading = read(shop("", head), { url });
  expect(reading).toMatchObject({ title: "Tin Kettle", productId: "tin-kettle", found: [] });
});

test("a review from data gets the element in which its text stands", () => {
  const text = "It pours well and never drips on the counter.";
  const { found } = read(shop(`<p id="it">${text}</p>`, jsonLd({ ...review, reviewBody: text })));
  expect(found[0].element.id).toBe("it");
});
