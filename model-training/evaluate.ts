import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command, Option } from "commander";
import { loadGenerator, openModelFolder } from "../extension/cli/load-generator.ts";
import { runProgram } from "../extension/cli/run-program.ts";
import { readLabelled, type Split } from "./corpus.ts";
import { FIGURE_NAMES, type Figures } from "./figures/figures.ts";
import { measureLabelled } from "./figures/labelled.ts";
import { formatPageFigures, measurePages } from "./figures/pages.ts";
import { measureProducts } from "./figures/products.ts";
import { measureSearch } from "./figures/search.ts";
import { modelCard } from "./model-card.ts";
import { DATA_OPTION, MODEL_OPTION, SPLIT_OPTION } from "./options.ts";

interface Options {
  data: string;
  split: Split;
  model: string;
  json?: true;
  card?: true;
}

async function evaluate({ data, split, model, json, card }: Options): Promise<void> {
  const files = await openModelFolder(model);
  const generator = await loadGenerator(files);
  // Only the labelled set is needed to train, so the other folders may be absent.
  const has = (folder: string): boolean => existsSync(join(data, folder));
  const figures: Figures = {
    ...(await measureLabelled(generator, await readLabelled(data, split))),
    ...(has("products") && (await measureProducts(generator, data, split))),
    ...(has("amazon-qa") && (await measureSearch(generator, data, split))),
  };
  const pages = has("pages") ? await measurePages(data) : undefined;
  if (card) await writeFile(join(model, "MODEL_CARD.md"), await modelCard(files, figures));

  if (json) return console.log(JSON.stringify({ split, ...figures, pages }, null, 2));
  console.log(`The ${split} split`);
  for (const [key, value] of Object.entries(figures)) {
    console.log(`${String(value ?? "-").padStart(8)}  ${FIGURE_NAMES[key as keyof Figures]}`);
  }
  if (pages) console.log(`\n${formatPageFigures(pages)}`);
}

await runProgram(
  new Command("evaluate")
    .description("Prints the quality figures of a model and of the page reader.")
    .addOption(DATA_OPTION)
    .addOption(SPLIT_OPTION)
    .addOption(MODEL_OPTION)
    .option("--json", "print JSON")
    .addOption(
      new Option("--card", "also write the shipped model's card").conflicts(["split", "model"]),
    )
    .action(evaluate),
);
