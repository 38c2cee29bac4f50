import fc from "fast-check";
import { expect, test } from "vitest";
import * as actions from "./actions.ts";
import { applyEdit, inverseOf } from "./edit.ts";
import { isListed } from "./faq.ts";
import { approvedOf } from "./publication.ts";
import { redraft, withoutProductName } from "./redraft.ts";
import { withBackup, withImport } from "./reimport.ts";

const QUESTIONS = ["Is it loud?", "Does it leak?", "Is it heavy?", "How big is it?"];
const DRAFT = { answer: "Yes.", quotation: "It is loud." };

const suggestion = (question, passage) => ({
  question,
  evidence: [{ kind: "review", text: "It is loud.", passage, start: 0, stance: null }],
});
const SUGGESTIONS = QUESTIONS.map(suggestion);

function source(texts, more = {}) {
  const reviews = texts.map((text) => ({ kind: "review", text }));
  return { id: "kettle", title: "Kettle", reviews, listing: "", withdrawn: [], ...more };
}

const IMPORTED = withImport(undefined, source(["It is loud."]), { revision: "1" });
const FAQ = { ...IMPORTED.faq, entries: redraft([], SUGGESTIONS, SUGGESTIONS) };
const [LOUD, LEAK] = FAQ.entries;
const edited = (...edits) => edits.reduce(applyEdit, FAQ);

const ACTIONS = [
  ({ entry }) => actions.approve([{ entry, reply: DRAFT }]),
  ({ entry }) => actions.reject(entry),
  ({ entry }) => actions.backToDraft(entry),
  ({ entry, text }) => actions.writeAnswer(entry, text),
  ({ entry, text }) => actions.reword(entry, text, DRAFT),
  ({ entry, text }) => actions.chooseQuotation(entry, text),
  ({ entry }) => actions.answerFromQuotation(entry, DRAFT),
  ({ entry, other }) => entry !== other && actions.merge(entry, other),
  ({ faq, entry, place }) => actions.moveTo(faq, entry.id, place),
  ({ faq, text }) => actions.add(faq, `own ${faq.entries.length}`, text),
  ({ faq, text }) => actions.writeDetail(faq, "listing", text),
];
const steps = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(9), fc.nat(9), fc.string()));

function play(script) {
  let faq = FAQ;
  const edits = [];
  for (const [action, at, place, text] of script) {
    const listed = faq.entries.filter(isListed);
    const [entry, other] = [at, place].map((index) => listed[index % listed.length]);
    const edit = entry && action({ faq, entry, other, place, text });
    if (!edit) continue;
    edits.push(edit);
    faq = applyEdit(faq, edit);
  }
  return { faq, edits };
}

const visible = ({ listing, entries }) => [
  listing,
  entries.filter(({ status }) => status !== "removed").map((one) => ({ ...one, isTouched: null })),
];

test("undoing any edits gives the FAQ as it was, and redoing them as it became", () => {
  fc.assert(
    fc.property(steps, (script) => {
      const { faq, edits } = play(script);
      const undone = edits.toReversed().map(inverseOf).reduce(applyEdit, faq);
      expect(visible(undone)).toEqual(visible(FAQ));
      expect(visible(edits.reduce(applyEdit, undone))).toEqual(visible(faq));
    }),
  );
});

test("whatever the model suggests next, the seller's entries keep their words and order", () => {
  const next = fc.shuffledSubarray([...SUGGESTIONS, suggestion("Is it red?", 9)]);
  const touched = (entries) => entries.filter(({ isTouched }) => isTouched);
  fc.assert(
    fc.property(steps, next, (script, suggestions) => {
      const { entries } = play(script).faq;
      const after = redraft(entries, suggestions, suggestions);
      expect(touched(after)).toEqual(touched(entries));
      expect(new Set(after.map(({ id }) => id)).size).toBe(after.length);
      expect(redraft(after, suggestions, suggestions)).toEqual(after);
    }),
  );
});

test("a rejected question does not return in other words", () => {
  const noisy = suggestion("Is it noisy?", 0);
  const after = redraft(edited(actions.reject(LOUD)).entries, [noisy], [noisy, SUGGESTIONS[0]]);
  expect(after.filter(isListed)).toEqual([]);
});

test("edits from a stale copy overwrite no other tab's words", () => {
  const first = actions.writeAnswer(LOUD, "First.");
  const approval = actions.approve([{ entry: LOUD, reply: DRAFT }]);
  expect(edited(first, approval).entries[0]).toMatchObject({
    answer: "First.",
    status: "approved",
  });
  expect(edited(first, actions.writeAnswer(LOUD, "Second.")).entries[0]).toMatchObject({
    answer: "Second.",
    setAside: ["First."],
  });
});

test("two tabs that write the listing at once both keep their lines", () => {
  const edits = ["It is red.", "It is big."].map((text) =>
    actions.writeDetail(FAQ, "listing", text),
  );
  expect(edited(...edits).listing).toBe("It is big.\nIt is red.");
});

test("rewording undoes the approval of a drafted answer, but not of the seller's own", () => {
  const statusAfter = (answer) => {
    const faq = edited(actions.approve([{ entry: LOUD, reply: { ...DRAFT, answer } }]));
    return applyEdit(faq, actions.reword(faq.entries[0], "Is it quiet?", DRAFT)).entries[0].status;
  };
  expect(["No.", "", "About 60 dB."].map(statusAfter)).toEqual(["draft", "draft", "approved"]);
});

test("a review that the shop takes down leaves the published FAQ", () => {
  const held = { ...IMPORTED, faq: edited(actions.approve([{ entry: LOUD, reply: DRAFT }])) };
  const later = source(["It leaks."], { withdrawn: ["It is loud."] });
  const { faq, material } = withImport(held, later, { revision: "2" });
  expect(material.reviews).toEqual(later.reviews);
  expect(approvedOf(faq).entries).toEqual([
    { question: LOUD.question, answer: "Yes.", quotation: "" },
  ]);
});

test("importing the same reviews again leaves nothing to read", () => {
  expect(withImport(IMPORTED, source(["It is loud."]), { revision: "2" })).toEqual(IMPORTED);
});

test("a page's listing does not replace one that the seller has edited", () => {
  const held = { ...IMPORTED, faq: edited(actions.writeDetail(FAQ, "listing", "Mine.")) };
  const page = source([], { listing: "The page's." });
  expect(withImport(held, page, { revision: "2" }).faq.listing).toBe("Mine.");
  expect(withImport(IMPORTED, page, { revision: "2" }).faq.listing).toBe("The page's.");
});

test("a restore brings back the backup's answers, and keeps later ones", () => {
  const backup = { ...IMPORTED, faq: edited(actions.writeAnswer(LOUD, "Old.")) };
  const faq = edited(actions.writeAnswer(LOUD, "New."), actions.writeAnswer(LEAK, "Only here."));
  expect(withBackup({ ...IMPORTED, faq }, backup, "2").faq.entries.slice(0, 2)).toMatchObject([
    { answer: "Old.", setAside: ["New."] },
    { answer: "Only here." },
  ]);
});

test("the product's own name is not required of the evidence, but another name is", () => {
  expect(withoutProductName("Does the Kettle work with Alexa?", "Tin Kettle")).toBe(
    "Does the kettle work with Alexa?",
  );
});
