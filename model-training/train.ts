import { existsSync } from "node:fs";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { loadGenerator, openModelFolder } from "../extension/cli/load-generator.ts";
import { SHIPPED_MODEL } from "../extension/cli/paths.ts";
import { runProgram } from "../extension/cli/run-program.ts";
import { VOCABULARY_FILE } from "../extension/model/model-files.ts";
import { Tokenizer } from "../extension/text/tokenizer.ts";
import { capitalisedWords } from "./capitalised-words.ts";
import { readLabelled } from "./corpus.ts";
import { type LabelledFigures, measureLabelled } from "./figures/labelled.ts";
import { RUNS_FOLDER } from "./folders.ts";
import { fromLabel } from "./lesson.ts";
import { gatherLessons } from "./lessons.ts";
import { completeModel } from "./manifest.ts";
import { DATA_OPTION } from "./options.ts";
import { chooseShortlist, prepare } from "./prepare.ts";
import { runPython } from "./python.ts";
import { type Recipe, readRecipe } from "./recipe.ts";

/** The last file that a run writes. */
const DEV_FIGURES = "dev-figures.json";
const MAX_QUANTIZING_COST = 0.5;

function runFolderOf({ name }: Recipe): string {
  return join(RUNS_FOLDER, name);
}

/** The run that a recipe starts from. It is trained first if it has not been. */
async function parentOf({ startFrom }: Recipe, data: string): Promise<string | undefined> {
  if (!startFrom) return undefined;
  const folder = runFolderOf(await readRecipe(startFrom));
  if (!existsSync(join(folder, DEV_FIGURES))) await trainRecipe(startFrom, { data });
  return folder;
}

async function trainRecipe(name: string, options: { data: string; run?: string }): Promise<string> {
  const recipe = await readRecipe(name);
  const run = resolve(options.run ?? runFolderOf(recipe));
  const vocabulary = await readFile(join(SHIPPED_MODEL, VOCABULARY_FILE), "utf8");
  const tokenizer = new Tokenizer(vocabulary);
  const train = await readLabelled(options.data, "train");
  const dev = await readLabelled(options.data, "dev");
  const test = await readLabelled(options.data, "test");
  const questions = train.flatMap(({ question }) => question ?? []);
  const shortlist = chooseShortlist(questions, tokenizer, recipe.shortlistSize);

  const folders = { folder: run, parent: await parentOf(recipe, options.data) };
  const lessons = await gatherLessons(recipe, options.data, { train, dev, test }, folders);
  await prepare(
    recipe,
    { tokenizer, shortlist },
    { train: lessons, dev: dev.map(fromLabel) },
    folders,
  );
  runPython("train.py", run);
  console.error("Exporting");
  runPython("export.py", run);

  const { maxSourcePieces, search, thresholds } = recipe;
  const capitalised = capitalisedWords(questions, tokenizer);
  const settings = { maxSourcePieces, search, thresholds, shortlist, capitalised };
  const [float, int8] = [join(run, "float"), join(run, "int8")];
  await completeModel(float, vocabulary, settings);
  await completeModel(int8, vocabulary, settings);

  console.error("Measuring");
  const onDev = async (folder: string): Promise<LabelledFigures> =>
    measureLabelled(await loadGenerator(await openModelFolder(folder)), dev);
  const figures = { lessons: lessons.length, float: await onDev(float), int8: await onDev(int8) };
  await writeFile(join(run, DEV_FIGURES), JSON.stringify(figures, null, 2));
  if (!recipe.ships) return int8;

  const cost = (figures.float.rougeL ?? 0) - (figures.int8.rougeL ?? 0);
  if (cost > MAX_QUANTIZING_COST) {
    throw new Error(`quantizing cost ${cost.toFixed(2)} ROUGE-L, so ${int8} was not shipped`);
  }
  await cp(int8, SHIPPED_MODEL, { recursive: true });
  return SHIPPED_MODEL;
}

await runProgram(
  new Command("train")
    .description("Trains a recipe from corpus to quantized ONNX. Run it again to resume.")
    .argument("<recipe>", "a name in model-training/recipes, or a JSON file")
    .addOption(DATA_OPTION)
    .option("--run <folder>", "for checkpoints and exports (default: model-training/runs/RECIPE)")
    .action(async (name, options) => console.log(await trainRecipe(name, options))),
);
