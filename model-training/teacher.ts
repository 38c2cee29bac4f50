import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { loadGenerator, openModelFolder } from "../extension/cli/load-generator.ts";
import { withProgress } from "../extension/cli/progress.ts";
import { candidatesOf } from "../extension/model/candidates.ts";
import { labelledSentence } from "./corpus.ts";
import { fromLabel, type Lesson } from "./lesson.ts";
import { readJsonLines } from "./rows.ts";

const taughtSentence = labelledSentence.extend({ confidence: z.number() });

/** The generator learns from all of the teacher's questions, the judge only from its surer ones. */
const MIN_CONFIDENCE_FOR_JUDGE = 0.25;

async function label(teacherFolder: string, texts: string[]): Promise<string> {
  const teacher = await loadGenerator(await openModelFolder(teacherFolder));
  const lines: string[] = [];
  await withProgress(texts, async (chunk) => {
    const drafts = await teacher.readSentences(chunk, 0.5);
    const candidates = await candidatesOf(chunk, drafts, teacher);
    for (const [at, { question, confidence }] of drafts.entries()) {
      const stance = candidates[at]?.stance;
      lines.push(JSON.stringify({ text: chunk[at], question, stance, confidence }));
    }
  });
  return lines.join("\n");
}

/** A trained model's labels for `texts`. They are kept in the run's folder, for resuming. */
export async function taughtLessons(
  teacherFolder: string,
  texts: string[],
  runFolder: string,
): Promise<Lesson[]> {
  const path = join(runFolder, `taught-${texts.length}.jsonl`);
  if (!existsSync(path)) {
    await mkdir(runFolder, { recursive: true });
    await writeFile(`${path}.partial`, await label(teacherFolder, texts));
    await rename(`${path}.partial`, path);
  }
  return (await readJsonLines(path, taughtSentence)).map((taught) => ({
    ...fromLabel(taught),
    ...(taught.confidence < MIN_CONFIDENCE_FOR_JUDGE && { pairs: [] }),
  }));
}
