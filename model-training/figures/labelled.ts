import { withProgress } from "../../extension/cli/progress.ts";
import { type Candidate, candidatesOf } from "../../extension/model/candidates.ts";
import type { Generator } from "../../extension/model/generator.ts";
import type { Draft } from "../../extension/model/model.ts";
import type { LabelledSentence } from "../corpus.ts";
import { isExactMatch, percent, rougeL } from "./metrics.ts";

export const LABELLED_NAMES = {
  sentences: "Sentences",
  withQuestion: "Sentences whose label is a question",
  rougeL: "ROUGE-L on those, generation forced",
  exactMatch: "Exact match on those, %",
  worthAccuracy: 'Agreement with the label on "worth a question", %',
  shown: "Sentences that pass the thresholds, %",
  shownRougeL: "ROUGE-L on those whose label is a question",
  stanceShown: "Shown yes/no questions equal to their label that have a stance, %",
  stanceAccuracy: "Of those stances, equal to the label, %",
} as const;

export type LabelledFigures = Record<keyof typeof LABELLED_NAMES, number | null>;

interface Outcome {
  label: LabelledSentence;
  draft: Draft;
  shown: Candidate;
}

export async function measureLabelled(
  generator: Generator,
  labels: LabelledSentence[],
): Promise<LabelledFigures> {
  const outcomes: Outcome[] = [];
  await withProgress(labels, async (chunk) => {
    const texts = chunk.map(({ text }) => text);
    const drafts = await generator.readSentences(texts, 0);
    for (const [at, shown] of (await candidatesOf(texts, drafts, generator)).entries()) {
      outcomes.push({ label: chunk[at] as LabelledSentence, draft: drafts[at] as Draft, shown });
    }
  });

  const rouge = ({ draft, label }: Outcome): number =>
    rougeL(draft.question ?? "", label.question ?? "");
  const exact = ({ draft, label }: Outcome): boolean =>
    isExactMatch(draft.question ?? "", label.question ?? "");
  const asked = outcomes.filter(({ label }) => label.question);
  const shown = asked.filter(({ shown }) => shown.question);
  // A label's stance holds only for the label's own wording.
  const comparable = shown.filter((outcome) => outcome.label.stance && exact(outcome));
  const withStance = comparable.filter(({ shown }) => shown.stance);
  return {
    sentences: outcomes.length,
    withQuestion: asked.length,
    rougeL: percent(asked, rouge),
    exactMatch: percent(asked, exact),
    worthAccuracy: percent(outcomes, ({ draft, label }) => draft.worth >= 0.5 === !!label.question),
    shown: percent(outcomes, ({ shown }) => shown.question !== null),
    shownRougeL: percent(shown, rouge),
    stanceShown: percent(comparable, ({ shown }) => shown.stance !== null),
    stanceAccuracy: percent(withStance, ({ shown, label }) => shown.stance === label.stance),
  };
}
