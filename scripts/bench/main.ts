import { Command, InvalidArgumentError, Option } from "commander";
import { runProgram } from "../../extension/cli/run-program.ts";
import { DATA_OPTION } from "../../model-training/options.ts";
import { benchFaqCommand, benchStudio, type ScaleOptions } from "./studio.ts";

const INTERFACES = { studio: benchStudio, cli: benchFaqCommand };

interface Options extends ScaleOptions {
  only?: keyof typeof INTERFACES;
  json?: true;
}

function count(value: string): number {
  if (!/^[1-9]\d*$/.test(value))
    throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(value);
}

async function bench({ only, json, ...scale }: Options): Promise<void> {
  const costs: Record<string, object> = {};
  for (const [name, measure] of Object.entries(INTERFACES)) {
    if (only && only !== name) continue;
    const cost = Object.entries(await measure(scale));
    costs[name] = Object.fromEntries(cost.map(([key, value]) => [key, Math.round(value)]));
  }
  if (json) console.log(JSON.stringify(costs, null, 2));
  else console.table(costs);
}

await runProgram(
  new Command("bench")
    .description("Times the built studio and `good-question faq` on an export of real reviews.")
    .addOption(DATA_OPTION)
    .option("--reviews <count>", "in the export", count, 10_000)
    .option("--reviews-per-product <count>", "in the export", count, 100)
    .option("--sentences <count>", "keep only so many of each review", count)
    .addOption(new Option("--only <interface>").choices(Object.keys(INTERFACES)))
    .option("--json", "print JSON")
    .action(bench),
);
