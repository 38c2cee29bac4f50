import { expect, test } from "vitest";
import { shop, textsOf } from "../../test/fixtures/pages/shop.ts";

const STORY = "Spun from one sheet of tin, it boils a litre in three minutes.";
const LISTING = shop(`
  <ul><li>Works on any hob</li><li><a href="/help">Ask us a question</a></li></ul>
  <section><h2>Description</h2><p>${STORY}</p><ul><li>Whistles</li></ul></section>
  <section><h2>Specifications</h2>
    <table><tr><th>Capacity</th><td>1.7 L</td></tr></table>
    <dl><dt>Weight:</dt><dd>900 g</dd></dl>
    <div><div>Height</div><div>22 cm above the hob</div></div></section>
  <section><h2>Shipping and returns</h2><ul><li>We send all orders within two working days</li></ul></section>`);

test.each([
  ["bullet", ["Works on any hob", "Whistles"]],
  ["description", [STORY]],
  ["spec", ["Capacity: 1.7 L", "Weight: 900 g", "Height: 22 cm above the hob"]],
])("reads each %s", (kind, expected) => {
  expect(textsOf(LISTING, kind)).toEqual(expected);
});

test.each([
  [
    "a label",
    "<div><b>Q:</b> Is it cordless?</div><div><b>A:</b> Yes, it lifts off its base.</div>",
  ],
  ["a byline", "<p>Is it cordless?</p><p>Yes, it lifts off its base.</p><i>Answered by Ann</i>"],
  ["a class", '<p>Cordless</p><div class="answer"><p>Yes, it lifts off its base.</p></div>'],
  [
    "its place",
    "<details><summary>Is it cordless?</summary><p>Yes, it lifts off its base.</p></details>",
  ],
])("reads an answer known by %s", (_, post) => {
  const html = shop(
    `<section><h2>Questions and answers</h2><div>${post}</div><p>Ask us about anything else</p></section>`,
  );
  expect(textsOf(html, "answer")).toEqual(["Yes, it lifts off its base."]);
  expect(textsOf(html)).toEqual([]);
});
