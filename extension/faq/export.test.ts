import fc from "fast-check";
import { parseHTML } from "linkedom";
import { marked } from "marked";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { newEntry } from "./faq.ts";
import { FORMATS } from "./formats.ts";
import { publicationOf } from "./publication.ts";

const MARKS = [
  ..."=+-@#*_`~|\\\"'&<>!$,;",
  ...["</script>", "<!--", "<img src=x>", "&amp;", "[a](b)", "1. ", "---", "{{a}}", " ", "é", "a"],
  ...["https://example.com", "www.example.com", "a@example.com"],
];
const text = fc
  .array(fc.constantFrom(...MARKS), { minLength: 1 })
  .map((marks) => marks.join("").replace(/ +/g, " ").trim())
  .filter(Boolean);
const fields = fc.record({ title: text, question: text, answer: text, quotation: text });

function faqOf({ title, ...written }, status = "approved") {
  return { id: "kettle", title, entries: [{ ...newEntry("a", "", null), ...written, status }] };
}

const write = (format, given) => FORMATS[format].write(publicationOf([faqOf(given)]));
const forAnyText = (check) => fc.assert(fc.property(fields, check));

/** The text of each element that has no children. Injected markup would add one. */
function leavesOf(html, within) {
  return Array.from(parseHTML(html).document.querySelectorAll(`${within} *`))
    .filter((element) => element.children.length === 0)
    .map((element) => element.textContent);
}

test("any text stays text in HTML", () => {
  forAnyText((given) => {
    const { title, question, answer, quotation } = given;
    expect(leavesOf(write("html", given), "section")).toEqual([
      ...[title, question, answer],
      ...[`“${quotation}”`, "A buyer"],
    ]);
  });
});

test("any text stays text in Markdown", () => {
  forAnyText((given) => {
    const { title, question, answer, quotation } = given;
    expect(leavesOf(`<main>${marked.parse(write("md", given))}</main>`, "main")).toEqual([
      ...[title, question, answer],
      ...[`“${quotation}”`, "— A buyer"],
    ]);
  });
});

test("no text becomes a formula in CSV, even over several lines", () => {
  forAnyText((given) => {
    const answer = `${given.answer}\nMore.`;
    const [, row] = Papa.parse(write("csv", { ...given, answer })).data;
    const guarded = [given.title, given.question, answer, given.quotation].map((cell) =>
      cell.replace(/^[=+@-]/, "'$&"),
    );
    expect(row).toEqual(["kettle", ...guarded, "approved"]);
  });
});

test("no text closes the script element of JSON-LD", () => {
  forAnyText((given) => {
    const json = write("jsonld", given);
    expect(json).not.toContain("<");
    const text = `${given.answer} A buyer says: “${given.quotation}”`;
    expect(JSON.parse(json)).toMatchObject({
      "@type": "FAQPage",
      mainEntity: [{ name: given.question, acceptedAnswer: { text } }],
    });
  });
});

test("only complete, approved entries are published", () => {
  const given = { title: "Kettle", question: "Is it loud?", answer: "Yes.", quotation: "" };
  const unapproved = ["draft", "rejected", "merged", "removed"].map((one) => faqOf(given, one));
  expect(publicationOf([...unapproved, faqOf({ ...given, answer: " " })]).faqs).toEqual([]);
});
