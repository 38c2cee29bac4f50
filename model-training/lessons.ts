import { join } from "node:path";
import { type LabelledSentence, readAnswered, type Split } from "./corpus.ts";
import { shuffled } from "./fingerprint.ts";
import { fromAnswered, fromLabel, type Lesson } from "./lesson.ts";
import { withOwnLabels } from "./own-labels.ts";
import type { Run } from "./prepare.ts";
import type { Recipe } from "./recipe.ts";
import { taughtLessons } from "./teacher.ts";
import { overlapTest, readUnlabelled } from "./unlabelled.ts";
import { variationsOf } from "./variations.ts";

const textsOf = (rows: { text: string }[]): string[] => rows.map(({ text }) => text);

/** Gathers what a recipe learns from. No dev or test sentence is among it, nor any of `pqa`. */
export async function gatherLessons(
  { lessons: wanted }: Recipe,
  dataFolder: string,
  { train, dev, test }: Record<Split, LabelledSentence[]>,
  run: Run,
): Promise<Lesson[]> {
  const heldOut = textsOf([...dev, ...test]);
  const needsUnlabelled = wanted.own.length > 0 || wanted.taught > 0;
  const unlabelled = needsUnlabelled
    ? await readUnlabelled(dataFolder, [...heldOut, ...textsOf(train)])
    : [];

  const sample = wanted.labelled < 1 ? shuffled(train, ({ text }) => text) : train;
  let lessons = sample.slice(0, wanted.labelled * train.length).map(fromLabel);
  lessons = lessons.concat(variationsOf(train, wanted.varied));
  if (wanted.own.length > 0) lessons = await withOwnLabels(lessons, wanted.own, unlabelled);
  if (wanted.taught > 0) {
    if (!run.parent) throw new Error('a recipe with "taught" lessons needs "startFrom"');
    const texts = unlabelled.slice(0, wanted.taught);
    lessons = lessons.concat(await taughtLessons(join(run.parent, "int8"), texts, run.folder));
  }
  if (wanted.answered > 0) {
    const searched = (await readAnswered(dataFolder, "pqa")).map(({ answer }) => answer);
    const isHeldOut = overlapTest([...heldOut, ...searched]);
    const answered = fromAnswered(await readAnswered(dataFolder, "train"));
    const usable = answered.filter(({ text }) => !isHeldOut(text));
    lessons = lessons.concat(shuffled(usable, ({ text }) => text).slice(0, wanted.answered));
  }
  return lessons;
}
