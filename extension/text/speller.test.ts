import { expect, test } from "vitest";
import { piecesOf, tokenizer } from "../../test/support/tokenizer.ts";
import { Speller } from "./speller.ts";

const speller = new Speller(
  tokenizer,
  [
    ...piecesOf("it"),
    ...Array(60).keys(),
    ...piecesOf("battery loud switch life warranty fire stick"),
  ],
  ["USB", "Samsung", "Apple"],
);

test.each([
  ["Paired with my Pixel 8 at once.", "Does it work with a Pixel 8?"],
  ["iPhone fits fine.", "Does it fit an iPhone?"],
  ["Charges my Nintendo Switch on the train.", "Does it charge a Nintendo Switch?"],
  ["It has a USB-C port and a 3.5mm jack.", "Does it have a 3.5mm jack or USB-C?"],
  ["Fits my DeWalt 20V drill.", "Does it fit a DeWalt 20V drill?"],
  ["Made for the Nescafé machine.", "Does it fit a Nescafé machine?"],
  ["Samsung phones work.", "Does it work with Samsung phones?"],
  ["has a usb port", "Does it have a USB port?"],
  ["Battery is dead by noon.", "How long does the battery last?"],
  ["It is so LOUD at night.", "Is it loud?"],
  ["Great Battery Life", "How is the battery life?"],
  ["One gripe: Battery drains.", "Does the battery drain?"],
  ["My kid’s hand fits.", "Does it fit a kid's hand?"],
  ["It comes with a full Warranty for a year.", "How long is the warranty?"],
  ["I like the fit It runs large", "Does it run large?"],
  ["Runs QMK out of the box.", "Does it support QMK?"],
  ["Tastes of apple.", "Does it taste like apple?"],
  ["It works with the Fire Stick in our den.", "Does it work with a Fire Stick?"],
  ["Too thin.", "Is it see-through?"],
])("from %j spells %j", (sentence, question) => {
  expect(speller.spell(piecesOf(question), tokenizer.words(sentence))).toBe(question);
});

test.each([
  ["a image stabilizer", "an image stabilizer"],
  ["an tripod", "a tripod"],
  ["a one year warranty", "a one year warranty"],
  ["a unit", "a unit"],
  ["an hour", "an hour"],
  ["an sd card", "an sd card"],
  ["vitamin a and zinc", "vitamin a and zinc"],
])("%j is written as %j", (decoded, wanted) => {
  expect(speller.spell(piecesOf(`has it ${decoded}?`), [])).toBe(`Has it ${wanted}?`);
});
