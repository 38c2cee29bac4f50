import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { goodQuestion, scratchFolder } from "./support/cli.ts";

const JUDGE_ME = "test/fixtures/exports/judgeme.csv";
const LISTING = "test/fixtures/exports/listing.txt";
const CLEAN = "Is it easy to clean?";

const faq = (args, input?) => goodQuestion(["faq", ...args], input);
const productsOf = (args, input?) => JSON.parse(faq([...args, "--json"], input).stdout).products;

test("faq drafts each product from its published reviews", () => {
  const { stdout, stderr } = faq([JUDGE_ME, "--format", "json"]);
  const { draft, products } = JSON.parse(stdout);
  expect(draft).toBe(true);
  expect(products).toMatchObject([
    { id: "tin-kettle", title: "Tin Kettle", reviewCount: 10 },
    { id: "wool-socks", reviewCount: 2, notice: expect.stringContaining("too few") },
  ]);
  const { answer, quotation, evidence } = products[0].faq.find((one) => one.question === CLEAN);
  expect(answer).toBe(`Yes. A buyer says: “${quotation}”`);
  expect(evidence.map(({ text }) => text)).toContain(quotation);
  expect(stderr).toContain("Left out: 1 spam, 1 unpublished, 1 empty.");
  expect(stdout).not.toMatch(/Robin|example\.com|192\.0\.2|Anytown|dishwasher|watches|whistle/);

  const utf16 = Buffer.from(`\ufeff${readFileSync(JUDGE_ME, "utf8")}`, "utf16le");
  expect(productsOf(["-"], utf16)).toEqual(products);
});

test.each(["md", "html", "csv", "jsonld"])("--format %s says that it is a draft", (format) => {
  const { stdout } = faq(["test/fixtures/exports/yotpo.csv", "--format", format]);
  expect(stdout).toContain(CLEAN);
  expect(stdout).toMatch(/draft/i);
});

test("--listing finds gaps and contradictions", () => {
  const [kettle] = productsOf([JUDGE_ME, "--product", "tin-kettle", "--listing", LISTING]);
  const gaps = kettle.gaps.map(({ question }) => question);
  expect(gaps).toContain("Is it loud?");
  expect(gaps).not.toContain(CLEAN);
  expect(kettle.contradictions).toMatchObject([{ claim: "It does not leak.", buyers: 2 }]);
});

test("a listing alone is answered in its own words", () => {
  expect(productsOf(["--listing", LISTING])[0].faq).toContainEqual(
    expect.objectContaining({ question: CLEAN, answer: "Yes. It is easy to clean." }),
  );
});

const AMBIGUOUS = "Said,Answered,sku\nIt is very easy to clean.,We are glad to hear it.,a";

test("the guess of columns can be corrected", () => {
  const options = ["--text-column", "said", "--product-column", "none"];
  expect(productsOf(["-", ...options], AMBIGUOUS)).toMatchObject([
    { id: "product", faq: [{ question: CLEAN }] },
  ]);
});

test.each([
  [[], "give a review export"],
  [["-"], '"Said" or "Answered"'],
  [["nowhere.csv"], "nowhere.csv: there is no such file"],
  [["public/icons/icon-32.png"], "not a text file"],
  [[JUDGE_ME, "--format", "pdf"], "Allowed choices"],
  [[JUDGE_ME, "--text-column", "words"], 'no column "words"'],
  [[JUDGE_ME, "--product-column", "reviewer_email"], "identifies reviewers"],
  [[JUDGE_ME, "--product", "mug"], 'no reviews of "mug"'],
  [[JUDGE_ME, "--listing", LISTING], "--product"],
])("faq %j fails with one line", (args, cause) => {
  const { status, stdout, stderr } = faq(args, AMBIGUOUS);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^.+\n$/);
  expect(stderr).toContain(cause);
});

test("a file past the limit is refused", () => {
  const path = join(scratchFolder(), "huge.csv");
  writeFileSync(path, "");
  truncateSync(path, 201e6);
  expect(faq([path])).toMatchObject({ status: 1, stderr: expect.stringContaining("over 200 MB") });
});
