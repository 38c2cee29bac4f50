import { readFileSync } from "node:fs";
import fc from "fast-check";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { workbook } from "../../test/support/workbook.ts";
import { findHeader, guessColumns } from "./columns.ts";
import { importTable } from "./import-table.ts";
import { maskContactDetails } from "./mask.ts";
import { plainText } from "./plain-text.ts";
import { readTable } from "./read-table.ts";
import { mergeReviews, sourceFromPage, sourceFromText } from "./source.ts";

const fixture = (name) => readFileSync(`test/fixtures/exports/${name}`);
const textsOf = ({ sources }) => sources.flatMap(({ reviews }) => reviews.map(({ text }) => text));

async function imported(content) {
  const table = await readTable(Buffer.from(content));
  return importTable(table, guessColumns(table), "kettle");
}

test.each([
  ["shopify.csv", "tin-kettle", "Tin Kettle", {}],
  ["yotpo.csv", "tin-kettle", "Tin Kettle", {}],
  ["woocommerce.csv", "42", "42", { reply: 1 }],
  ["loox.tsv", "tin-kettle", "Tin Kettle", {}],
  ["okendo.json", "shopify-101", "Tin Kettle", {}],
  ["reviews.jsonl", "tin-kettle", "Tin Kettle", {}],
])("%s gives its published reviews and nothing else", async (name, id, title, leftOut) => {
  const reviews = ["It is very easy to clean.", "It is very loud."].map((text) => ({
    kind: "review",
    text,
    rating: 5,
  }));
  expect(await imported(fixture(name))).toEqual({
    sources: [{ id, title, reviews, listing: "", withdrawn: ["The whistle is missing."] }],
    reviewCount: 2,
    leftOut: { unpublished: 1, ...leftOut },
  });
});

const ENCODERS = [
  (text) => text,
  (text) => `\ufeff${text}`,
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  (text) => Buffer.from(text.replaceAll("’", "\x92"), "latin1"),
];

test("however a spreadsheet saves an export, the result is the same", async () => {
  const [header, ...rows] = Papa.parse(fixture("judgeme.csv").toString().trim()).data;
  const clean = await imported(fixture("judgeme.csv"));
  expect(clean.leftOut).toEqual({ spam: 1, unpublished: 1, empty: 1 });
  const saving = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    quotes: fc.boolean(),
    above: fc.subarray([["Reviews"], ["Exported 1 March, 2026"], [""]]),
    isShouted: fc.boolean(),
    blankAt: fc.nat(rows.length),
    encode: fc.constantFrom(...ENCODERS, null),
  });
  await fc.assert(
    fc.asyncProperty(saving, async ({ above, isShouted, blankAt, encode, ...dialect }) => {
      const names = header.map((name) => (isShouted ? name.toUpperCase() : name));
      const grid = [...above, names, ...rows.toSpliced(blankAt, 0, [""])];
      const file = encode ? encode(Papa.unparse(grid, dialect)) : workbook({ Reviews: grid });
      expect(await imported(file)).toEqual(clean);
    }),
    { numRuns: 80 },
  );
});

test("any bytes give reviews or a cause, never a crash", async () => {
  const pieces = ["body", "state", "ok", "It is loud.", "reviews", ...'\n,;"{}[]:1\t'];
  const text = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(""));
  await fc.assert(
    fc.asyncProperty(fc.oneof(text, fc.json(), fc.uint8Array()), async (content) => {
      const outcome = await imported(content).catch((error) => error);
      expect(outcome.constructor === Error || outcome.reviewCount > 0).toBe(true);
    }),
  );
});

test.each([
  [
    "one column with commas",
    "review\nLoud, but fast.\nIt leaks.",
    ["Loud, but fast.", "It leaks."],
  ],
  ["unknown headers", "Wer;Meinung\nAnn;It is very easy to clean.", ["It is very easy to clean."]],
  [
    "a reviewer's state",
    "body,state\nIt is loud.,OK\nIt leaks.,Ohio",
    ["It is loud.", "It leaks."],
  ],
  ["misread punctuation", "body\nItâ€™s loud.\nIt‚Äôs hot.", ["It’s loud.", "It’s hot."]],
  ["a signature", "author,body\nAnn Lee,It is loud. Ann Lee", ["It is loud. [name]"]],
  ["a code fence", '```json\n[{"body": "It is loud."}]\n```', ["It is loud."]],
  [
    "several sheets",
    workbook({
      Cover: [["Reviews"]],
      A: [
        ["body", "sku"],
        ["Loud.", "a"],
      ],
      B: [
        ["body", "sku"],
        ["Hot.", "b"],
      ],
    }),
    ["Loud.", "Hot."],
  ],
])("a file with %s is read", async (_, content, texts) => {
  expect(textsOf(await imported(content))).toEqual(texts);
});

test("reviews nested under products take their product", async () => {
  const products = [
    { id: 7, title: "Mug", reviews: [{ id: 1, title: "Nice", body: "It is big." }] },
  ];
  expect((await imported(JSON.stringify({ products }))).sources).toMatchObject([
    { id: "7", title: "Mug", reviews: [{ text: "It is big." }] },
  ]);
});

test("a repeated long review counts once, and a repeated short one twice", async () => {
  const long = "It is easy to clean. ".repeat(5);
  const { reviewCount, leftOut } = await imported(
    ["body", long, long, "Fine.", "Fine."].join("\n"),
  );
  expect([reviewCount, leftOut]).toEqual([3, { duplicate: 1 }]);
});

test.each(
  [
    ["", "it is empty"],
    ["body,rating\n", "a header but no reviews"],
    ["It is very loud.,5\nIt leaks.,1", "no header row"],
    ['body,rating\n"It is cut', "row 2 opens a quotation mark"],
    ["body,email\nLoud, but fast,a@example.com", "row 2 has more cells"],
    ["body,status\nIt is loud.,gesperrt", 'row 2 has the unknown status "gesperrt"'],
    ["body,product_id\nIt is loud.,4.11384E+12", "a spreadsheet has rounded"],
    ["body,curated\nBuy watches.,spam", "every row is left out: 1 spam"],
    ["Review Content,Comment Content\n,Thank you for your review.", "1 empty"],
    ['{"body": "Loud."}\n{"body": ', "line 2 is not valid JSON"],
    ['// reviews\n[{"body": "Loud."}]', "not valid JSON"],
    ["<html><table>", "it is HTML"],
    [[0xd0, 0xcf, 0x11, 0xe0], "old or password-protected"],
    [zipSync({ "reviews.csv": new Uint8Array(1) }), "no .xlsx workbook"],
    [workbook({ A: [["body"]] }).slice(0, 99), "damaged workbook"],
    [`body\n${"a\n".repeat(250_001)}`, "over 250,000 rows"],
  ].map(([content, cause]) => [cause, content]),
)("a bad file is refused: %s", async (cause, content) => {
  await expect(imported(content)).rejects.toThrow(cause);
});

test.each(["reviewer_name", "reviewer_email", "ip_address", "location"])(
  "%s cannot be chosen for any use",
  async (header) => {
    const table = await readTable(fixture("judgeme.csv"));
    expect(() => findHeader(table, header)).toThrow("identifies reviewers");
  },
);

test.each([
  ["<p>It&#39;s <b>loud</b>.</p>Hot &amp; heavy<br/>too", "It's loud.\nHot & heavy\ntoo"],
  ["Fine<script>alert(1)</script><img src=x onerror=alert(1)>.", "Fine."],
  ["Love it <3, size<medium fits, R&D", "Love it <3, size<medium fits, R&D"],
  ["Takes <a minute and holds >1 litre", "Takes <a minute and holds >1 litre"],
])("%s becomes text", (cell, text) => {
  expect(plainText(cell)).toBe(text);
});

test.each([
  ["pat.lee+shop@mail.example.co.uk", "[e-mail]"],
  ["pat (at) example (dot) com", "[e-mail]"],
  ["(555) 201-7788", "[phone]"],
  ["+44 20 7946 0958", "[phone]"],
  ["07700 900123", "[phone]"],
  ["https://example.com/pat?id=1", "[link]"],
  ["@pat_lee", "[handle]"],
  ["12 Long Acre Road", "[address]"],
])("%s is masked", (detail, mask) => {
  expect(maskContactDetails(`Find me: ${detail}.`)).toBe(`Find me: ${mask}.`);
});

test.each([
  "1920 x 1080 @ 60Hz",
  "log in at 192.168.0.1",
  "since 2024-03-14",
  "01.02.2024",
  "sizes 10 12 14 16",
  "$1,299.99",
])("%s is no contact detail", (text) => expect(maskContactDetails(text)).toBe(text));

test("a page gives its buyers' words, masked, and its listing", () => {
  const passages = [
    { kind: "bullet", text: "Holds 1 litre." },
    { kind: "review", text: "Ask pat@example.com", rating: 4, isHere: true },
    { kind: "review", text: "" },
  ];
  expect(sourceFromPage({ id: "mug", title: "Mug" }, passages)).toEqual({
    id: "mug",
    title: "Mug",
    reviews: [{ kind: "review", text: "Ask [e-mail]", rating: 4 }],
    listing: "Holds 1 litre.",
    withdrawn: [],
  });
});

test("pasted reviews part at blank lines, or else at lines", () => {
  const parted = (text) => textsOf({ sources: [sourceFromText("Mug", "", text)] });
  expect(parted("Big.\nHeavy.\n")).toEqual(["Big.", "Heavy."]);
  expect(parted("Big.\nHeavy.\n\nHot.")).toEqual(["Big.\nHeavy.", "Hot."]);
});

test("a re-import loses no review and counts none twice", () => {
  const reviews = fc.array(
    fc.constantFrom("a", "b", "c").map((text) => ({ kind: "review", text })),
  );
  const count = (list, text) => list.filter((review) => review.text === text).length;
  fc.assert(
    fc.property(reviews, reviews, (held, fresh) => {
      const merged = mergeReviews(held, { reviews: fresh, withdrawn: [] });
      for (const text of "abc") {
        expect(count(merged, text)).toBe(Math.max(count(held, text), count(fresh, text)));
      }
    }),
  );
});
