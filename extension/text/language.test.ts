import { expect, test } from "vitest";
import { isEnglish } from "./language.ts";

test.each([
  ["Runs small.", true],
  ["Super comfortable", true],
  ["Material: 100% polyester", true],
  ["The espresso has a nice crema.", true],
  ["Die Lampe ist sehr hell.", false],
  ["Muy buena calidad y llegó rápido.", false],
  ["Très bon produit, je recommande.", false],
  ["とても明るいです", false],
])("%j is English: %s", (text, wanted) => {
  expect(isEnglish(text)).toBe(wanted);
});
