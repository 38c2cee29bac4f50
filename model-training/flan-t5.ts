import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { runProgram } from "../extension/cli/run-program.ts";
import { type LabelledSentence, readLabelled, type Split } from "./corpus.ts";
import { isExactMatch, percent, rougeL } from "./figures/metrics.ts";
import { DATA_OPTION } from "./options.ts";
import { PEER_FORMS, PEER_RUN, readPeerQuestions } from "./peer-questions.ts";
import { runPython } from "./python.ts";
import { writeReport } from "./reports.ts";

async function compare({ data }: { data: string }): Promise<void> {
  const asked = async (split: Split): Promise<LabelledSentence[]> =>
    (await readLabelled(data, split)).filter(({ question }) => question);
  const [dev, test] = [await asked("dev"), await asked("test")];
  if (!(await readPeerQuestions())) {
    await mkdir(PEER_RUN, { recursive: true });
    await writeFile(join(PEER_RUN, "train.json"), JSON.stringify(await asked("train")));
    await writeFile(
      join(PEER_RUN, "sentences.json"),
      JSON.stringify([...dev, ...test].map(({ text }) => text)),
    );
    runPython("t5.py", PEER_RUN);
  }
  const written = await readPeerQuestions();
  const figures = PEER_FORMS.map((form) => {
    const score = (labels: LabelledSentence[]): object => {
      const pairs = labels.map(
        ({ text, question }) => [written?.get(text)?.[form] ?? "", question ?? ""] as const,
      );
      return {
        rougeL: percent(pairs, (pair) => rougeL(...pair)),
        exactMatch: percent(pairs, (pair) => isExactMatch(...pair)),
      };
    };
    return [form, { dev: score(dev), test: score(test) }];
  });
  await writeReport("flan-t5", Object.fromEntries(figures));
}

await runProgram(
  new Command("flan-t5")
    .description("Scores flan-t5-small on the labelled set, prompted and fine-tuned.")
    .addOption(DATA_OPTION)
    .action(compare),
);
