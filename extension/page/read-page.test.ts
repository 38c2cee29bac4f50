import fc from "fast-check";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { AMAZON_LAYOUT, jsonLd, productPage, readHtml } from "../../test/support/pages.ts";
import { mayBeProductPage } from "./gate.ts";
import { MAX_PAGE_LENGTH, MAX_PASSAGE_LENGTH } from "./limits.ts";
import { passagesOf, readPage } from "./read-page.ts";

function read(html) {
  const { document } = parseHTML(html);
  const reading = readPage(document);
  if (reading) expect(mayBeProductPage(document)).toBe(true);
  return reading;
}

const texts = (html) => passagesOf(read(html)).map(({ text }) => text);
const kettle = (more) => ({ "@type": "Product", name: "Tin Kettle", ...more });
const review = (reviewBody, more?) => ({ "@type": "Review", reviewBody, ...more });

test("reads Amazon's layouts without their controls, summary or shortened copies", () => {
  const reading = read(readHtml(AMAZON_LAYOUT));
  expect(reading.title).toBe("Trail Lantern, 600 Lumen");
  expect(passagesOf(reading)).toEqual([
    {
      kind: "review",
      text: "Took it camping\nThe battery lasts about ten hours. It is very bright.",
      rating: 5,
      date: "July 3, 2026",
    },
    {
      kind: "review",
      text: "It is very bright.\nThe handle broke after a week.",
      rating: 2,
      date: "9 June 2019",
    },
    { kind: "review", text: "Die Lampe ist sehr hell und der Akku hält die ganze Nacht." },
    { kind: "answer", text: "Mine went into the lake and it is completely waterproof." },
    { kind: "bullet", text: "Weighs 11 ounces" },
    { kind: "bullet", text: "Made of aluminum" },
  ]);
});

test("reads JSON-LD reviews, answers and description, with ratings out of five", () => {
  const rated = {
    reviewRating: { ratingValue: "8", bestRating: 10 },
    datePublished: "2026-03-01T10:00Z",
  };
  const graph = [
    kettle({
      description: "Holds 1.7 L",
      review: review("Boils fast &amp; quietly.<br>Takes < 3 min.", rated),
    }),
    {
      "@type": "FAQPage",
      mainEntity: [{ "@type": "Question", acceptedAnswer: { text: "It is cordless." } }],
    },
  ];
  expect(passagesOf(read(jsonLd({ "@graph": graph })))).toEqual([
    {
      kind: "review",
      text: "Boils fast & quietly.\nTakes < 3 min.",
      rating: 4,
      date: "2026-03-01",
    },
    { kind: "answer", text: "It is cordless." },
    { kind: "description", text: "Holds 1.7 L" },
  ]);
});

test("malformed JSON-LD is repaired, and a hopeless block costs nothing else", () => {
  const blocks = [
    "}{][",
    '{"@type":"Product","name":"Kettle","review":[{"description":"Line one\nline two"},]}',
  ];
  const html = blocks.map((block) => `<script type="application/ld+json">${block}</script>`);
  expect(texts(html.join(""))).toEqual(["Line one\nline two"]);
});

test("a review given as JSON-LD and as microdata is read once, with its element", () => {
  const { found } = read(
    productPage(["It  pours well."]).replace(
      "<body>",
      `<body>${jsonLd(kettle({ review: review("It pours well.") }))}`,
    ),
  );
  expect(found).toHaveLength(1);
  expect(found[0].element.localName).toBe("p");
});

test("other products' reviews are left out", () => {
  const items = [
    { "@type": "Product", name: "Steel Toaster", review: review("Toasts evenly.") },
    kettle({ review: review("Pours well.") }),
    review("Boils fast.", { itemReviewed: { name: "Tin Kettle" } }),
    review("Burns toast.", { itemReviewed: { name: "Steel Toaster" } }),
  ];
  expect(texts(`<h1>Tin Kettle</h1>${jsonLd(items)}`)).toEqual(["Pours well.", "Boils fast."]);
});

test("a half-written review in a form is never read", () => {
  const html = productPage(["Pours well.@"]).replace(
    "@",
    "<textarea>my draft</textarea><i contenteditable>mine</i>",
  );
  expect(texts(html)).toEqual(["Pours well."]);
});

test.each([
  ["a plain page", "<h1>Hello</h1>"],
  ["a recipe", jsonLd({ "@type": "Recipe", review: review("Tasty.") })],
  ["an article", jsonLd([{ "@type": "NewsArticle" }, kettle({ review: review("Our pick.") })])],
  [
    "a category",
    `<h1>Kitchen</h1>${jsonLd([kettle(), { "@type": "Product", name: "Steel Toaster" }])}`,
  ],
])("%s is not a product page", (_, html) => {
  expect(read(html)).toBeNull();
});

test("reading keeps to its limits", () => {
  const read = texts(
    productPage([...Array(20).keys()].map((number) => `${number} `.padEnd(30_000, "ab "))),
  );
  expect(read[0].length).toBeCloseTo(MAX_PASSAGE_LENGTH, -1);
  expect(read.join("").length).toBeLessThanOrEqual(MAX_PAGE_LENGTH);
});

test("a review's visible text comes back as it was written", () => {
  const word = fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => !/\s/.test(text));
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      expect(texts(productPage([words.join("\n  ")]))).toEqual([words.join(" ")]);
    }),
  );
});

test("any JSON in any property is read without an error", () => {
  const value = fc.jsonValue({ maxDepth: 2 });
  const reviews = fc.record({ reviewBody: value, reviewRating: value, itemReviewed: value });
  fc.assert(
    fc.property(value, fc.oneof(value, reviews), (name, odd) => {
      const read = texts(jsonLd([kettle({ name, review: [odd, review("Pours well.")] }), odd]));
      expect(read).toContain("Pours well.");
    }),
  );
});
