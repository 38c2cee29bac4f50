import { sameQuestionKey } from "../extension/suggest/wording.ts";
import type { LabelledSentence } from "./corpus.ts";
import { shuffled } from "./fingerprint.ts";
import { fromLabel, type Lesson } from "./lesson.ts";

/** One short clause, with no negation of its own. */
const CLAUSE = /^(?:[\w'-]+ ){1,10}[\w'-]+[.!]?$/;
const COMPLICATION =
  /\b(?:I|nothing|none|and|but|or|if|than|that|as|when|because|not?|never|too|only|little|bit)\b|n'?t\b/i;
const VERB =
  /(?<=^(?:\S+ ){1,3})(is|are|was|were) (?:(?:so|really|super|extremely|quite|pretty|also|just) )?(?=\w+(?: \w+){0,3}[.!]?$)/i;
const NEGATIONS = ["$1 not ", "$1n't ", "$1 NOT ", "$1 not at all ", "$1n't exactly "];
const JOINTS = [", but ", " but ", " and ", ", though ", ", "];

const lowerFirst = (text: string): string =>
  text.replace(/^(?!I\b)./, (first) => first.toLowerCase());
const always = (label: LabelledSentence): Lesson["pairs"] =>
  fromLabel(label).pairs.map((pair) => ({ ...pair, chance: 1 }));

function negated(label: LabelledSentence, at: number): Lesson {
  const text = label.text
    .replace(VERB, NEGATIONS[at % NEGATIONS.length] as string)
    .replace("at all very ", "at all ");
  const turned = { ...label, text, stance: label.stance === "yes" ? "no" : "yes" } as const;
  return { ...fromLabel(turned), pairs: always(turned) };
}

/**
 * Teaches the judge what real labels seldom do: that "not" turns a stance round, and that two
 * clauses keep a stance each.
 * @param count the most of each kind
 */
export function variationsOf(labels: readonly LabelledSentence[], count: number): Lesson[] {
  const sided = labels.filter(
    ({ text, stance }) => (stance === "yes" || stance === "no") && CLAUSE.test(text),
  );
  const clauses = shuffled(sided, ({ text }) => text);
  const joined = clauses.slice(0, count).flatMap((first, at) => {
    const second = clauses.at(at - 1) as LabelledSentence;
    if (sameQuestionKey(first.question ?? "") === sameQuestionKey(second.question ?? "")) return [];
    const text =
      first.text.replace(/[.!]$/, "") + JOINTS[at % JOINTS.length] + lowerFirst(second.text);
    return [{ text, pairs: [first, second].flatMap(always) }];
  });
  const plain = clauses.filter(({ text }) => !COMPLICATION.test(text) && VERB.test(text));
  return [...joined, ...plain.slice(0, count).map(negated)];
}
