import { join } from "node:path";
import { z } from "zod";
import { readJsonLines } from "./rows.ts";

export const labelledSentence = z.object({
  text: z.string(),
  question: z.string().nullable(),
  stance: z.enum(["yes", "no", "mixed"]).nullable().default(null),
});

const answeredQuestion = z.object({ question: z.string(), answer: z.string() });

export type LabelledSentence = z.infer<typeof labelledSentence>;
export type AnsweredQuestion = z.infer<typeof answeredQuestion>;
export type Split = "train" | "dev" | "test";

export async function readLabelled(dataFolder: string, split: Split): Promise<LabelledSentence[]> {
  const path = join(dataFolder, "labelled", `${split}.jsonl.gz`);
  const sentences = await readJsonLines(path, labelledSentence);
  if (!sentences.some(({ question }) => question)) {
    throw new Error(`${path} has no sentence with a question`);
  }
  return sentences;
}

/** Real shoppers' questions, each with an answer. */
export function readAnswered(
  dataFolder: string,
  split: Split | "pqa",
): Promise<AnsweredQuestion[]> {
  return readJsonLines(join(dataFolder, "amazon-qa", `${split}.jsonl.gz`), answeredQuestion);
}
