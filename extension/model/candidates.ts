import { judge } from "./judge.ts";
import { type Draft, type Model, proposedQuestion } from "./model.ts";
import type { Stance } from "./stance.ts";

/** What the product shows for a sentence on its own. */
export interface Candidate {
  question: string | null;
  stance: Stance | null;
  confidence: number;
}

/** Keeps each draft's question if the judge agrees that its sentence answers it. */
export async function candidatesOf(
  texts: readonly string[],
  drafts: readonly Draft[],
  model: Model,
): Promise<Candidate[]> {
  const { thresholds } = model;
  const proposed = drafts.map((draft) => proposedQuestion(draft, thresholds));
  const encoded = await model.readQuestions([...new Set(proposed.filter((text) => text !== null))]);
  const questions = new Map(encoded.map((question) => [question.text, question]));

  return drafts.map(({ confidence, vector, worth }, at) => {
    const question = questions.get(proposed[at] ?? "");
    if (question && vector) {
      const verdict = judge(
        question,
        { text: texts[at] as string, vector, worth },
        thresholds,
        confidence,
      );
      if (verdict.confidence >= thresholds.quote) {
        return { question: question.text, stance: verdict.stance, confidence };
      }
    }
    return { question: null, stance: null, confidence };
  });
}
