import type { EncodedSentence } from "../model/judge.ts";
import { type Model, proposedQuestion } from "../model/model.ts";
import { isEnglish } from "../text/language.ts";
import type { Passage } from "../text/passage.ts";
import { type Sentence, splitSentences } from "../text/sentences.ts";

/** A sentence of a passage, with what the model made of it. */
export interface Statement extends Sentence, EncodedSentence {
  passage: number;
  source: Passage;
  /** The question written for it, where the model is sure enough of one. */
  question: string | null;
  confidence: number;
}

/** The English sentences of `passages`, in order, each read once however often it stands. */
export async function readStatements(
  passages: readonly Passage[],
  model: Model,
): Promise<Statement[]> {
  const sentences = passages.flatMap((source, passage) =>
    isEnglish(source.text)
      ? splitSentences(source.text).map((sentence) => ({ ...sentence, passage, source }))
      : [],
  );
  const texts = [...new Set(sentences.map(({ text }) => text))];
  if (texts.length === 0) return [];
  const read = await model.readSentences(texts);
  const drafts = new Map(texts.map((text, index) => [text, read[index]]));

  return sentences.flatMap((sentence) => {
    const draft = drafts.get(sentence.text);
    if (!draft?.vector) return [];
    const question = proposedQuestion(draft, model.thresholds);
    return [{ ...sentence, ...draft, vector: draft.vector, question }];
  });
}
