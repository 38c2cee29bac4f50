import { cp, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { PACKAGE_ROOT, SHIPPED_MODEL } from "../extension/cli/paths.ts";
import { runProgram } from "../extension/cli/run-program.ts";
import { VOCABULARY_FILE } from "../extension/model/model-files.ts";
import { Tokenizer } from "../extension/text/tokenizer.ts";
import { capitalisedWords } from "./capitalised-words.ts";
import { DATA_OPTION, readLabelled } from "./corpus.ts";
import { completeModel } from "./manifest.ts";
import { modelCard } from "./model-card.ts";
import { prepare } from "./prepare.ts";
import { runPython } from "./python.ts";
import { measureQuality } from "./quality.ts";
import { readRecipe } from "./recipe.ts";

const MAX_QUANTIZING_COST = 0.5;

async function trainRecipe(name: string, options: { data: string; run?: string }): Promise<void> {
  const recipe = await readRecipe(name);
  const run = resolve(options.run ?? join(PACKAGE_ROOT, "model-training", "runs", recipe.name));
  const vocabulary = await readFile(join(SHIPPED_MODEL, VOCABULARY_FILE), "utf8");
  const tokenizer = new Tokenizer(vocabulary);
  const train = await readLabelled(options.data, "train");
  const dev = await readLabelled(options.data, "dev");
  const test = await readLabelled(options.data, "test");

  const shortlist = await prepare(recipe, tokenizer, { train, dev }, run);
  runPython("train.py", run);
  console.error("Exporting");
  runPython("export.py", run);

  const { maxSourcePieces, search, thresholds } = recipe;
  const questions = train.flatMap(({ question }) => question ?? []);
  const capitalised = capitalisedWords(questions, tokenizer);
  const settings = { maxSourcePieces, search, thresholds, shortlist, capitalised };
  const [float, int8] = [join(run, "float"), join(run, "int8")];
  await completeModel(float, vocabulary, settings);
  await completeModel(int8, vocabulary, settings);

  console.error("Measuring");
  const floatDev = await measureQuality(float, dev);
  const int8Dev = await measureQuality(int8, dev);
  const card = modelCard(recipe, train.length, [
    floatDev,
    int8Dev,
    await measureQuality(int8, test),
  ]);
  await writeFile(join(int8, "MODEL_CARD.md"), card);

  if (recipe.ships) {
    const cost = (floatDev.rougeL ?? 0) - (int8Dev.rougeL ?? 0);
    if (cost > MAX_QUANTIZING_COST) {
      throw new Error(`quantizing cost ${cost.toFixed(2)} ROUGE-L, so ${int8} was not shipped`);
    }
    await cp(int8, SHIPPED_MODEL, { recursive: true });
  }
  console.log(recipe.ships ? SHIPPED_MODEL : int8);
}

await runProgram(
  new Command("train")
    .description("Trains a recipe from corpus to quantized ONNX. Run it again to resume.")
    .argument("<recipe>", "a name in model-training/recipes, or a JSON file")
    .addOption(DATA_OPTION)
    .option("--run <folder>", "for checkpoints and exports (default: model-training/runs/RECIPE)")
    .action(trainRecipe),
);
