import { expect, test } from "vitest";
import { COMPLAINT_QUESTION } from "../extension/model/judge.ts";
import { fromLabel } from "./lesson.ts";
import { parseLesson, withOwnLabels } from "./own-labels.ts";
import { overlapTest } from "./unlabelled.ts";

const verdicts = ({ pairs }) =>
  pairs.map(({ question, answers, stance }) => [question, answers, stance]);

test("a row gives a label, none, or only verdicts", () => {
  const lesson = parseLesson(["So quiet.", "N Is it loud?", "X Is it red?"]);
  expect([lesson.question, verdicts(lesson)]).toEqual([
    "Is it loud?",
    [
      ["Is it loud?", true, "no"],
      ["Is it red?", false, null],
    ],
  ]);
  expect(parseLesson(["Love it.", "-"]).question).toBeNull();
  expect(parseLesson(["So quiet.", "?", "O How loud is it?"]).question).toBeUndefined();
  expect(() => parseLesson(["So quiet.", "Is it loud?"])).toThrow("does not begin with");
});

test("a label's opposite wording gets the opposite stance, and a complaint is marked", async () => {
  const label = fromLabel({ text: "What a racket.", question: "Are they loud?", stance: "yes" });
  const [lesson] = await withOwnLabels([label], [], []);
  expect(verdicts(lesson)).toEqual(
    expect.arrayContaining([
      ["Is it quiet?", true, "no"],
      ["Is it noisy?", true, "yes"],
      [COMPLAINT_QUESTION, null, "yes"],
    ]),
  );
});

test("a held-out sentence is known in another case, and when it was split otherwise", () => {
  const isHeldOut = overlapTest([
    "The lid came off in my bag; everything in there was soaked through.",
  ]);
  expect(isHeldOut("the lid came off in my bag ; everything in there was")).toBe(true);
  expect(isHeldOut("Everything in there was soaked through!")).toBe(true);
  expect(isHeldOut("The lid stays on.")).toBe(false);
});
