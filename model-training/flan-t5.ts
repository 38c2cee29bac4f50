import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { z } from "zod";
import { runProgram } from "../extension/cli/run-program.ts";
import { type LabelledSentence, readLabelled, type Split } from "./corpus.ts";
import { isExactMatch, percent, rougeL } from "./figures/metrics.ts";
import { RUNS_FOLDER } from "./folders.ts";
import { DATA_OPTION } from "./options.ts";
import { runPython } from "./python.ts";
import { writeReport } from "./reports.ts";

const RUN = join(RUNS_FOLDER, "flan-t5");

function score(questions: string[], labels: LabelledSentence[]): object {
  const pairs = labels.map((label, at) => [questions[at] ?? "", label.question ?? ""] as const);
  return {
    rougeL: percent(pairs, (pair) => rougeL(...pair)),
    exactMatch: percent(pairs, (pair) => isExactMatch(...pair)),
  };
}

async function compare({ data }: { data: string }): Promise<void> {
  const asked = async (split: Split): Promise<LabelledSentence[]> =>
    (await readLabelled(data, split)).filter(({ question }) => question);
  const [dev, test] = [await asked("dev"), await asked("test")];
  const output = join(RUN, "questions.json");
  if (!existsSync(output)) {
    await mkdir(RUN, { recursive: true });
    await writeFile(join(RUN, "train.json"), JSON.stringify(await asked("train")));
    await writeFile(
      join(RUN, "sentences.json"),
      JSON.stringify([...dev, ...test].map(({ text }) => text)),
    );
    runPython("t5.py", RUN);
  }
  const written = z
    .record(z.string(), z.array(z.string()))
    .parse(JSON.parse(await readFile(output, "utf8")));
  const figures = Object.entries(written).map(([name, questions]) => [
    name,
    { dev: score(questions, dev), test: score(questions.slice(dev.length), test) },
  ]);
  await writeReport("flan-t5", Object.fromEntries(figures));
}

await runProgram(
  new Command("flan-t5")
    .description("Scores flan-t5-small on the labelled set, prompted and fine-tuned.")
    .addOption(DATA_OPTION)
    .action(compare),
);
