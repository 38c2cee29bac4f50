import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { END_SLOT, Slots } from "../extension/model/slots.ts";
import { STANCE_CLASSES } from "../extension/model/stance.ts";
import type { Tokenizer } from "../extension/text/tokenizer.ts";
import type { LabelledSentence } from "./corpus.ts";
import type { Recipe } from "./recipe.ts";

/** One line of an id file, as `torch/batches.py` reads it. Targets are empty without a question. */
interface Example {
  pieces: number[];
  slots: number[];
  previous: number[];
  targets: number[];
  stance: number;
}

function piecesOf(question: string | null, tokenizer: Tokenizer): number[] {
  return tokenizer.words(question ?? "").flatMap((word) => word.pieces);
}

/** The commonest question pieces. Rarer ones can only be copied from the sentence. */
function chooseShortlist(train: LabelledSentence[], tokenizer: Tokenizer, size: number): number[] {
  const counts = new Map<number, number>();
  for (const { question } of train) {
    for (const piece of piecesOf(question, tokenizer)) {
      counts.set(piece, (counts.get(piece) ?? 0) + 1);
    }
  }
  const commonestFirst = [...counts].sort((a, b) => b[1] - a[1]).map(([piece]) => piece);
  return [...new Set([tokenizer.end, tokenizer.unknown, ...commonestFirst])].slice(0, size);
}

/** Writes all that PyTorch needs into `runFolder`: settings and id arrays. Returns the shortlist. */
export async function prepare(
  recipe: Recipe,
  tokenizer: Tokenizer,
  { train, dev }: Record<"train" | "dev", LabelledSentence[]>,
  runFolder: string,
): Promise<number[]> {
  const shortlist = chooseShortlist(train, tokenizer, recipe.shortlistSize);
  const slots = new Slots(tokenizer, shortlist);

  function toExample({ text, question, stance }: LabelledSentence): Example {
    const source = slots.source(text, recipe.maxSourcePieces);
    const asked = piecesOf(question, tokenizer);
    const targets = asked.map((piece) => slots.slotOf(piece, source.pieces));
    return {
      pieces: source.pieces,
      slots: source.slots,
      previous: question ? [END_SLOT, ...targets].map((slot) => slots.asInput(slot)) : [],
      targets: question ? [...targets, END_SLOT] : [],
      stance: STANCE_CLASSES.indexOf(stance),
    };
  }

  const toLines = (sentences: LabelledSentence[]): string =>
    sentences.map((sentence) => `${JSON.stringify(toExample(sentence))}\n`).join("");
  const { network, training } = recipe;
  const sizes = { vocabularySize: tokenizer.size, stanceClasses: STANCE_CLASSES.length, shortlist };
  await writeInputs(runFolder, {
    "job.json": JSON.stringify({ network: { ...network, ...sizes }, training }),
    "train.jsonl": toLines(train),
    "dev.jsonl": toLines(dev),
  });
  return shortlist;
}

/** A checkpoint can only go on with the inputs it began with. */
async function writeInputs(runFolder: string, files: Record<string, string>): Promise<void> {
  await mkdir(runFolder, { recursive: true });
  const hasBegun = existsSync(join(runFolder, "checkpoint.pt"));
  for (const [name, text] of Object.entries(files)) {
    const path = join(runFolder, name);
    if (!hasBegun) await writeFile(path, text);
    else if ((await readFile(path, "utf8")) !== text) {
      throw new Error(`${runFolder} holds a run of another recipe or data; choose another --run`);
    }
  }
}
