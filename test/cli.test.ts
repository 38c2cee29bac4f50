import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { goodQuestion, jsonLines, scratchFolder } from "./support/cli.ts";
import { DEMO_SHOP } from "./support/pages.ts";

function expectFailure({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^.+\n$/);
  expect(stderr).toContain(cause);
}

const SENTENCES = "It’s very easy to clean.\nBought this for my nephew’s café.\n";

test.each([
  ["UTF-8", Buffer.from(SENTENCES)],
  [
    "UTF-8 with a mark, CRLF and blank lines",
    Buffer.from(`\ufeff${SENTENCES.replaceAll("\n", " \r\n\r\n")}`),
  ],
  ["UTF-8 after a megabyte of ASCII", Buffer.from("\n".repeat(1e6) + SENTENCES)],
  ["UTF-16", Buffer.from(`\ufeff${SENTENCES}`, "utf16le")],
  ["Windows-1252", Buffer.from(SENTENCES.replaceAll("’", "\x92"), "latin1")],
])("generate reads %s", (_, input) => {
  const confidence = expect.any(Number);
  expect(jsonLines(goodQuestion(["generate", "-", "--json"], input).stdout)).toEqual([
    {
      text: "It’s very easy to clean.",
      question: "Is it easy to clean?",
      stance: "yes",
      confidence,
    },
    { text: "Bought this for my nephew’s café.", question: null, stance: null, confidence },
  ]);
});

test("generate keeps the one emoji of a short UTF-8 line", () => {
  const text = "Yes that's the one we have 😃";
  expect(jsonLines(goodQuestion(["generate", "-", "--json"], text).stdout)).toMatchObject([
    { text },
  ]);
});

test("generate prints no control characters to a terminal", () => {
  const { stdout } = goodQuestion(["generate", "-"], "It is very easy to clean.\x1b[2J");
  expect(stdout).toContain("Is it easy to clean?");
  expect(stdout).not.toContain("\x1b");
});

test("suggest quotes the page word for word", () => {
  const { stdout } = goodQuestion(["suggest", DEMO_SHOP, "--url", "https://shop.test/p", "--json"]);
  const { product, passages, suggestions } = JSON.parse(stdout);
  expect(product.title).toBe("Drizzle 24 L Roll-Top Backpack");
  expect(passages.filter(({ kind }) => kind === "review")).toHaveLength(8);
  expect(suggestions.length).toBeGreaterThanOrEqual(8);
  for (const { text, kind, passage, start, end } of suggestions.flatMap(
    ({ evidence }) => evidence,
  )) {
    expect([passages[passage].kind, passages[passage].text.slice(start, end)]).toEqual([
      kind,
      text,
    ]);
  }
});

test("suggest finds no product on another page", () => {
  const { stdout, status } = goodQuestion(["suggest", "-", "--json"], "<h1>News</h1>");
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    { product: null, passages: [], suggestions: [] },
  ]);
});

test.each([
  [["generate", "-"], " \n", "has no sentences"],
  [["generate", "-"], "", "has no sentences"],
  [["generate", "nowhere.txt"], "", "nowhere.txt: there is no such file"],
  [["generate", "test"], "", "it is a folder"],
  [["generate", "public/icons/icon-32.png"], "", "not a text file"],
  [["suggest", "-"], "", "is empty"],
  [["suggest", "-"], "just words", "is not HTML"],
  [["suggest", DEMO_SHOP, "--url", "shop"], "", "https://"],
])("%j on %j fails with one line", (args, input, cause) => {
  expectFailure(goodQuestion(args, input), cause);
});

test("input past the limit is refused", () => {
  expectFailure(goodQuestion(["generate", "-"], Buffer.alloc(51e6, "a")), "over 50 MB");
});

test.each(["model.json", "vocabulary.txt", "weights.bin", "decoder-wasm.onnx"])(
  "a damaged or missing %s is named",
  (name) => {
    const folder = scratchFolder();
    cpSync("public/model", folder, { recursive: true });
    const run = () => goodQuestion(["generate", "-", "--model", folder], SENTENCES);
    const bytes = readFileSync(join(folder, name));
    bytes[0] ^= 1;
    writeFileSync(join(folder, name), bytes);
    expectFailure(run(), `${name} is damaged`);
    rmSync(join(folder, name));
    expectFailure(run(), `${name} is missing`);
  },
);
