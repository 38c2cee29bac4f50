import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Option } from "commander";
import { z } from "zod";
import { naming } from "./naming.ts";

const labelledSentence = z.object({
  text: z.string(),
  question: z.string().nullable(),
  stance: z.enum(["yes", "no", "mixed"]).nullable().default(null),
});

export type LabelledSentence = z.infer<typeof labelledSentence>;
export type Split = "train" | "dev" | "test";

export const DATA_OPTION: Option = new Option(
  "--data <folder>",
  "the data folder that docs/training.md describes",
).default("../shared/data");

/** Reads `labelled/SPLIT.jsonl.gz` of a data folder. A bad line is reported with its number. */
export async function readLabelled(dataFolder: string, split: Split): Promise<LabelledSentence[]> {
  const path = join(dataFolder, "labelled", `${split}.jsonl.gz`);
  const packed = await readFile(path);
  const text = naming(path, () => new TextDecoder().decode(gunzipSync(packed)));
  const sentences = text
    .split("\n")
    .flatMap((line, index) =>
      line.trim()
        ? [naming(`${path}, line ${index + 1}`, () => labelledSentence.parse(JSON.parse(line)))]
        : [],
    );
  if (!sentences.some(({ question }) => question)) {
    throw new Error(`${path} has no sentence with a question`);
  }
  return sentences;
}
