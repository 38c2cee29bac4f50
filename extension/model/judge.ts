import type { Thresholds } from "./model-files.ts";
import type { Stance } from "./stance.ts";

/** A sentence as the judge sees it. The encoder's values, from -1 to 1, are stored as bytes. */
export interface EncodedSentence {
  text: string;
  vector: Int8Array;
  /** The probability that it tells a buyer something. */
  worth: number;
}

/** In the order of `model-training/torch/judge.py`. */
export const PROBES = ["similarity", "answers", "polarity", "mixed"] as const;

/** A question as the judge sees it. Each probe's product with a sentence's vector is a score. */
export interface EncodedQuestion extends Record<(typeof PROBES)[number], Float32Array> {
  text: string;
  /** The model numbers and names in it, in lower case. */
  names: string[];
}

export interface Verdict {
  /** The probability that the sentence answers the question, from the two vectors alone. */
  answers: number;
  /** Where `answers` is high, the same from all that is known. It decides what is quoted. */
  confidence: number;
  /** Null for an open question, and wherever the judge is not sure. */
  stance: Stance | null;
  /** The likelier of yes and no, however unsure. Never shown. */
  leaning: Exclude<Stance, "mixed"> | null;
}

/** Trained like any other question, but only ever put to the judge. */
export const COMPLAINT_QUESTION = "Is this a complaint?";

export const VECTOR_SCALE = 127;

const YES_OR_NO = /^(is|are|was|were|do|does|did|can|could|will|would|has|have|should)\b/i;
const NAME = /(?<=\s)(?:\p{N}[\p{L}\p{N}]*|\p{L}+[\p{Lu}\p{N}][\p{L}\p{N}]*|\p{Lu}\p{L}{2,})/gu;
/** "Is It Good for Kids?" names nothing by its capitals. */
const IN_CAPITALS = /^\S+ \p{Lu}(?!.* \p{Ll}{4})/u;

/** "Is it red or blue?" has no yes or no. */
export function asksYesOrNo(question: string): boolean {
  return YES_OR_NO.test(question) && !/ or /i.test(question);
}

export function namesIn(written: string): string[] {
  const question = IN_CAPITALS.test(written) ? written.toLowerCase() : written;
  return (question.match(NAME) ?? []).map((name) =>
    name.toLowerCase().replace(/(?<=\p{L}{3})s$/u, ""),
  );
}

function dot(left: Float32Array, right: Int8Array | Float32Array): number {
  let sum = 0;
  for (let at = 0; at < left.length; at++) sum += (left[at] as number) * (right[at] as number);
  return sum;
}

const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

const score = (probe: Float32Array, { vector }: EncodedSentence): number =>
  dot(probe, vector) / VECTOR_SCALE;

/** How near two topics are, as a cosine. */
export function similarity(
  question: EncodedQuestion,
  other: EncodedQuestion | EncodedSentence,
): number {
  return "vector" in other
    ? score(question.similarity, other)
    : dot(question.similarity, other.similarity);
}

export function answerProbability(question: EncodedQuestion, sentence: EncodedSentence): number {
  return sigmoid(score(question.answers, sentence));
}

export function stanceProbabilities(
  question: EncodedQuestion,
  sentence: EncodedSentence,
): Record<Stance, number> {
  const polarity = score(question.polarity, sentence);
  const [yes, no] = [Math.exp(polarity), Math.exp(-polarity)];
  const mixed = Math.exp(score(question.mixed, sentence));
  const total = yes + no + mixed;
  return { yes: yes / total, no: no / total, mixed: mixed / total };
}

/** Vectors blur "Pixel 7" with "Pixel 8", so a name must stand in the sentence itself. */
function hasNames({ names }: EncodedQuestion, { text }: EncodedSentence): boolean {
  return names.every((name) => new RegExp(`(?<!\\d)${name}(?!\\d)`, "i").test(text));
}

const DENIED =
  /(?:\b(?:is|are|was|were)(?: not|n['’]?t)|['’](?:s|re) not|^not) (?:(?:very|so|too|as|that|exactly|really|super|particularly|at all|the) )*(\p{L}+)/giu;

/** The vectors miss a "not" before an opposite: for "Is it loud?", "not quiet" gives a sure no. */
function deniesAnotherWord(question: EncodedQuestion, { text }: EncodedSentence): boolean {
  const asked = question.text.toLowerCase();
  return Array.from(text.matchAll(DENIED)).some(
    ([, word = ""]) => !asked.includes(word.toLowerCase()),
  );
}

const NO_ANSWER: Verdict = { answers: 0, confidence: 0, stance: null, leaning: null };
/** Most pairs are far from answering, and need no second look. */
const HOPELESS = 0.02;

/** A logistic regression on blind ratings of dev products, whose pairs all had `answers` over 0.7. */
const CALIBRATION = { bias: -1.1, answers: 0.3, worth: 0.35, written: 1.7, from: 0.7 };
const MAX_WORTH = 0.9975;

const logitOf = (probability: number): number => Math.log(probability / (1 - probability));

/**
 * Does this sentence answer this question, and which way?
 * @param written the probability with which the generator wrote the question for this sentence
 */
export function judge(
  question: EncodedQuestion,
  sentence: EncodedSentence,
  thresholds: Thresholds,
  written = 0,
): Verdict {
  const logit = score(question.answers, sentence);
  const answers = sigmoid(logit);
  if (answers < HOPELESS || !hasNames(question, sentence)) return NO_ANSWER;
  const calibrated = sigmoid(
    CALIBRATION.bias +
      CALIBRATION.answers * logit +
      CALIBRATION.worth * logitOf(Math.min(sentence.worth, MAX_WORTH)) +
      CALIBRATION.written * written,
  );
  const confidence = answers < CALIBRATION.from ? Math.min(answers, calibrated) : calibrated;
  if (!asksYesOrNo(question.text)) return { ...NO_ANSWER, answers, confidence };

  const chances = stanceProbabilities(question, sentence);
  const leaning = chances.yes > chances.no ? "yes" : "no";
  const likeliest = chances.mixed > chances[leaning] ? "mixed" : leaning;
  const isSure =
    chances[likeliest] >= thresholds.stance &&
    confidence >= thresholds.quoteWithStance &&
    !deniesAnotherWord(question, sentence);
  return { answers, confidence, stance: isSure ? likeliest : null, leaning };
}
