import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { END_SLOT, Slots } from "../extension/model/slots.ts";
import { STANCES } from "../extension/model/stance.ts";
import type { Tokenizer } from "../extension/text/tokenizer.ts";
import type { Lesson } from "./lesson.ts";
import type { Recipe } from "./recipe.ts";

const NOT_KNOWN = -1;

/** One line of an id file, as `torch/batches.py` reads it. Targets are empty without a question. */
interface Example {
  pieces: number[];
  slots: number[];
  worth: number;
  previous: number[];
  targets: number[];
  pairs: { pieces: number[]; answers: number; stance: number; chance: number }[];
}

export interface Run {
  folder: string;
  /** The folder of the run whose weights this one starts from. */
  parent?: string;
}

function piecesOf(question: string, tokenizer: Tokenizer): number[] {
  return tokenizer.words(question).flatMap((word) => word.pieces);
}

/** The commonest question pieces. Rarer ones can only be copied from the sentence. */
export function chooseShortlist(questions: string[], tokenizer: Tokenizer, size: number): number[] {
  const counts = new Map<number, number>();
  for (const piece of questions.flatMap((question) => piecesOf(question, tokenizer))) {
    counts.set(piece, (counts.get(piece) ?? 0) + 1);
  }
  const commonestFirst = [...counts].sort((a, b) => b[1] - a[1]).map(([piece]) => piece);
  return [...new Set([tokenizer.end, tokenizer.unknown, ...commonestFirst])].slice(0, size);
}

/** Writes all that PyTorch needs into the run's folder: settings and id arrays. */
export async function prepare(
  { network, training, maxSourcePieces }: Recipe,
  { tokenizer, shortlist }: { tokenizer: Tokenizer; shortlist: number[] },
  { train, dev }: Record<"train" | "dev", Lesson[]>,
  run: Run,
): Promise<void> {
  const slots = new Slots(tokenizer, shortlist);

  function toExample({ text, question, pairs }: Lesson): Example {
    const source = slots.source(text, maxSourcePieces);
    const asked = piecesOf(question ?? "", tokenizer);
    const targets = asked.map((piece) => slots.slotOf(piece, source.pieces));
    return {
      pieces: source.pieces,
      slots: source.slots,
      worth: question === undefined ? NOT_KNOWN : Number(question !== null),
      previous: question ? [END_SLOT, ...targets].map((slot) => slots.asInput(slot)) : [],
      targets: question ? [...targets, END_SLOT] : [],
      pairs: pairs.map((pair) => ({
        pieces: slots.source(pair.question, maxSourcePieces).pieces,
        answers: Number(pair.answers ?? NOT_KNOWN),
        stance: pair.stance ? STANCES.indexOf(pair.stance) : NOT_KNOWN,
        chance: pair.chance,
      })),
    };
  }

  const toLines = (lessons: Lesson[]): string =>
    lessons.map((lesson) => `${JSON.stringify(toExample(lesson))}\n`).join("");
  await writeInputs(run.folder, {
    "job.json": JSON.stringify({
      network: { ...network, vocabularySize: tokenizer.size, shortlist },
      training,
      parent: run.parent ? relative(run.folder, run.parent) : null,
    }),
    "train.jsonl": toLines(train),
    "dev.jsonl": toLines(dev),
  });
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
