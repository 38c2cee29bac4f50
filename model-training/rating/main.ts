import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { z } from "zod";
import { loadGenerator, openModelFolder } from "../../extension/cli/load-generator.ts";
import { runProgram } from "../../extension/cli/run-program.ts";
import type { Split } from "../corpus.ts";
import { percent } from "../figures/metrics.ts";
import { DATA_OPTION, MODEL_OPTION, SPLIT_OPTION } from "../options.ts";
import { writeReport } from "../reports.ts";
import { readLines } from "../rows.ts";
import { drawSample, type Sample } from "./sample.ts";
import { rating, scoreRatings } from "./score.ts";

type Key = Sample & { split: Split; model: string };

const listRating = z.tuple([z.coerce.number().int(), z.enum(["yes", "no"])], z.string());

async function draw(
  folder: string,
  options: { data: string; split: Split; model: string },
): Promise<void> {
  const files = await openModelFolder(options.model);
  const sample = await drawSample(await loadGenerator(files), options.data, options.split);
  const key: Key = { ...sample, split: options.split, model: files.version };
  const table = (rows: string[][]): string =>
    rows.map((cells, id) => `${[id, ...cells].join("\t")}\n`).join("");
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "key.json"), JSON.stringify(key));
  await writeFile(
    join(folder, "pairs.tsv"),
    table(sample.pairs.map(({ text, question }) => [text, question])),
  );
  await writeFile(join(folder, "lists.tsv"), table(sample.lists));
}

async function score(folder: string): Promise<void> {
  const { pairs, lists, split, model }: Key = JSON.parse(
    await readFile(join(folder, "key.json"), "utf8"),
  );
  const read = async <Row>(prefix: string, schema: z.ZodType<Row>): Promise<Row[]> => {
    const names = (await readdir(folder)).filter((name) => name.startsWith(prefix));
    const parse = (line: string): Row => schema.parse(line.trim().split("\t"));
    return (await Promise.all(names.map((name) => readLines(join(folder, name), parse)))).flat();
  };
  const twins = await read("rated-lists", listRating);
  if (twins.length !== lists.length)
    throw new Error(`${twins.length} of ${lists.length} lists are rated`);
  const figures = {
    model,
    products: lists.length,
    withTwins: percent(twins, ([, hasTwins]) => hasTwins === "yes"),
    ...scoreRatings(pairs, await read("rated-pairs", rating)),
  };
  if (split === "test") await writeReport("ratings", figures);
  else console.log(JSON.stringify(figures, null, 2));
}

const program = new Command("rate").description("Blind rating, as docs/training.md describes it.");
program
  .command("draw")
  .argument("<folder>", "where the sheets for the rater go")
  .addOption(DATA_OPTION)
  .addOption(SPLIT_OPTION)
  .addOption(MODEL_OPTION)
  .action(draw);
program.command("score").argument("<folder>", "holds the sheets and their ratings").action(score);

await runProgram(program);
