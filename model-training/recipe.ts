import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { decodingSettings } from "../extension/model/model-files.ts";
import { naming } from "./naming.ts";

const RECIPES = fileURLToPath(new URL("recipes", import.meta.url));

const size = z.int().positive();
const share = z.number().min(0).max(1);

const recipeFile = z.strictObject({
  /** Whether the trained model replaces the one in `public/`. */
  ships: z.boolean().default(false),
  /** The recipe, as a name or a path, whose weights this one starts from. It is also the teacher. */
  startFrom: z.string().optional(),
  lessons: z
    .strictObject({
      /** The share of `labelled/train` to learn from. */
      labelled: share.default(1),
      /** The tables in `labels/` to learn from. */
      own: z.array(z.string()).default([]),
      /** How many labelled sentences are negated, and how many joined to another. */
      varied: z.int().nonnegative().default(0),
      /** How many unlabelled sentences the teacher labels. */
      taught: z.int().nonnegative().default(0),
      /** How many of `amazon-qa/train` the judge learns from. */
      answered: z.int().nonnegative().default(0),
    })
    .prefault({}),
  shortlistSize: size,
  ...decodingSettings,
  network: z.strictObject({
    encoder: z.enum(["bilstm", "minilm"]),
    /** A BERT-vocabulary model on huggingface.co that the embeddings and "minilm" start from. */
    pretrained: z.string().nullable(),
    embeddingSize: size,
    hiddenSize: size.multipleOf(2),
    encoderLayers: size,
    /** Prunes "minilm" to this many units in each feed-forward layer. */
    feedForwardSize: size.optional(),
    decoderLayers: size,
    dropout: share,
  }),
  training: z.strictObject({
    seed: z.int(),
    epochs: size,
    batchSize: size,
    learningRate: z.number().positive(),
    weightDecay: share,
    labelSmoothing: share,
    coverageWeight: z.number().min(0),
    /** Of the judge's loss on whether a sentence answers. */
    answersWeight: z.number().min(0).optional(),
  }),
});

export type Recipe = z.infer<typeof recipeFile> & { name: string };

/** @param nameOrPath a file in `recipes/` without its extension, or the path of a JSON file */
export async function readRecipe(nameOrPath: string): Promise<Recipe> {
  const path = nameOrPath.endsWith(".json") ? nameOrPath : join(RECIPES, `${nameOrPath}.json`);
  if (!existsSync(path)) {
    const names = (await readdir(RECIPES)).map((file) => basename(file, ".json"));
    throw new Error(`there is no recipe "${nameOrPath}"; choose one of ${names.join(", ")}`);
  }
  const text = new TextDecoder().decode(await readFile(path));
  const recipe = naming(path, () => recipeFile.parse(JSON.parse(text)));
  return { name: basename(path, ".json"), ...recipe };
}
