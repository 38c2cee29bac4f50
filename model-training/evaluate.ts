import { Command, Option } from "commander";
import { SHIPPED_MODEL } from "../extension/cli/paths.ts";
import { runProgram } from "../extension/cli/run-program.ts";
import { DATA_OPTION, readLabelled, type Split } from "./corpus.ts";
import { FIGURE_NAMES, measureQuality, type Quality } from "./quality.ts";

interface Options {
  data: string;
  split: Split;
  model: string;
  json?: true;
}

async function evaluate({ data, split, model, json }: Options): Promise<void> {
  const quality = await measureQuality(model, await readLabelled(data, split));
  if (json) {
    console.log(JSON.stringify({ split, ...quality }, null, 2));
    return;
  }
  console.log(`Labelled ${split} split`);
  for (const [key, name] of Object.entries(FIGURE_NAMES)) {
    console.log(`${String(quality[key as keyof Quality] ?? "-").padStart(8)}  ${name}`);
  }
}

await runProgram(
  new Command("evaluate")
    .description("Prints the quality figures of a model.")
    .addOption(DATA_OPTION)
    .addOption(new Option("--split <name>").choices(["dev", "test"]).default("test"))
    .addOption(new Option("--model <folder>").default(SHIPPED_MODEL, "the shipped model"))
    .option("--json", "print JSON")
    .action(evaluate),
);
