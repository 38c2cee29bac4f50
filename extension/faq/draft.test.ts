import fc from "fast-check";
import { expect, test } from "vitest";
import { draftReply } from "./draft.ts";
import { evidenceOf } from "./evidence.ts";
import { newEntry } from "./faq.ts";
import { frequentlyAsked } from "./frequent.ts";
import { reportOnListing } from "./gaps.ts";
import { opposesMajority } from "./majority.ts";

const LEAK = "Does it leak?";

const quote = (stance, passage, text = `Buyer ${passage} says ${stance}.`, kind = "review") => ({
  kind,
  text,
  stance,
  passage,
  start: 0,
  confidence: 0.9,
});
const buyers = (...stances) => stances.map((stance, at) => quote(stance, at));
const claim = (stance) => quote(stance, 99, "It never leaks.", "description");

test("the draft never sides with a minority", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom("yes", "no", "mixed", null)), (stances) => {
      const { answer, quotation } = draftReply(LEAK, buyers(...stances));
      const sure = stances.filter(Boolean);
      for (const side of ["yes", "no"]) {
        const isMajority = sure.filter((stance) => stance === side).length > sure.length / 2;
        if (isMajority) expect(quotation).toContain(`says ${side}`);
        else expect(answer.toLowerCase().startsWith(side)).toBe(false);
      }
    }),
  );
});

test.each([
  [["no", "no"], "No."],
  [["no"], "No, going by one review."],
  [["no", "no", "yes"], "No, according to most buyers who mention it."],
  [["no", "yes"], "Buyers' experiences differ."],
  [["no", null, null, null, null], ""],
])("%j drafts %j", (stances, answer) => {
  expect(draftReply(LEAK, buyers(...stances)).answer).toBe(answer);
});

test("the quotation is the one that stands best alone", () => {
  const texts = [
    "But it leaks, so I told Amazon!!",
    "It leaks at the lid when it is full.",
    "It leaks, so write to [e-mail] today.",
    "Leaks.",
  ];
  const evidence = texts.map((text, at) => quote("yes", at, text));
  expect(draftReply(LEAK, evidence).quotation).toBe(texts[1]);
});

test("the listing answers in the seller's voice, and is never quoted as a buyer", () => {
  expect(draftReply(LEAK, [claim("no")])).toEqual({ answer: "No. It never leaks.", quotation: "" });
});

test("a plain yes against the majority is noticed", () => {
  const answers = ["Yes, it does.", "No.", "Yesterday's batch did."];
  expect(answers.map((answer) => opposesMajority(answer, buyers("no", "no")))).toEqual([
    true,
    false,
    false,
  ]);
});

test("merged evidence counts once, and brings no stance from another wording", () => {
  const entry = { ...newEntry("a", "Is it loud?", null), mergedQuestions: ["Is it quiet?"] };
  const loud = { question: "Is it loud?", evidence: buyers("yes") };
  const quiet = { question: "Is it quiet?", evidence: buyers("no", "no") };
  expect(evidenceOf(entry, [loud])).toBeUndefined();
  expect(evidenceOf(entry, [loud, quiet]).map(({ stance }) => stance)).toEqual(["yes", null]);
});

test.each([
  ["two buyers and no claim", buyers("yes", null), [1, 0]],
  ["one buyer and no claim", buyers("yes"), [0, 0]],
  ["a claim that buyers confirm", [...buyers("no", "no"), claim("no")], [0, 0]],
  ["a claim that buyers deny", [...buyers("yes", "yes", "no"), claim("no")], [0, 1]],
  ["a claim with one dissenter", [...buyers("yes", "no", "no"), claim("no")], [0, 0]],
])("gaps and contradictions for %s", (_, evidence, counts) => {
  const { gaps, contradictions } = reportOnListing([{ question: LEAK, evidence }]);
  expect([gaps.length, contradictions.length]).toEqual(counts);
});

test("one buyer's remark is a question only while reviews are few", () => {
  const suggestions = [buyers("no", "no"), [claim("no")], ...Array(7).fill(buyers("no"))].map(
    (evidence) => ({
      evidence,
    }),
  );
  expect(frequentlyAsked(suggestions, 6)).toEqual(suggestions);
  expect(frequentlyAsked(suggestions, 60)).toEqual(suggestions.slice(0, 8));
});
