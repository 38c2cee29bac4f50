import type { Stance } from "../extension/model/stance.ts";
import type { AnsweredQuestion, LabelledSentence } from "./corpus.ts";

/** A question, and the judge's right verdict on it for a lesson's sentence. */
export interface Pair {
  question: string;
  /** Null where only the stance is taught. */
  answers: boolean | null;
  /** Null where there is none, or it is not known. */
  stance: Stance | null;
  /** Of being used in an epoch. Each pair costs a pass of the encoder, so easy ones are sampled. */
  chance: number;
}

/** All that training knows of one sentence. */
export interface Lesson {
  text: string;
  /** Null if it deserves none; unset if nobody has said. */
  question?: string | null;
  pairs: Pair[];
}

const OWN_QUESTION_CHANCE = 0.4;

export function fromLabel({ text, question, stance }: LabelledSentence): Lesson {
  const pairs = question ? [{ question, answers: true, stance, chance: OWN_QUESTION_CHANCE }] : [];
  return { text, question, pairs };
}

function hasWords(text: string, least: number, most: number): boolean {
  const count = text.split(" ").length;
  return count >= least && count <= most;
}

/** Real questions teach the judge how shoppers type. "Yes, it does" would teach it nothing. */
export function fromAnswered(answered: AnsweredQuestion[]): Lesson[] {
  return answered
    .filter(({ question, answer }) => hasWords(question, 2, 14) && hasWords(answer, 8, 35))
    .map(({ question, answer }) => ({
      text: answer,
      pairs: [{ question, answers: true, stance: null, chance: 1 }],
    }));
}
