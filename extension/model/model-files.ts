import * as z from "zod/mini";

export type Backend = "webgpu" | "wasm";

/** Reads a file of the model folder by name. */
export type ReadFile = (name: string) => Promise<Uint8Array<ArrayBuffer>>;

export const MANIFEST_FILE = "model.json";
export const VOCABULARY_FILE = "vocabulary.txt";
export const WEIGHTS_FILE = "weights.bin";

/** The settings that a recipe hands on to the model it trains. */
export const decodingSettings = {
  maxSourcePieces: z.int().check(z.minimum(3), z.maximum(512)),
  search: z.strictObject({
    width: z.int().check(z.positive()),
    maxLength: z.int().check(z.positive()),
    lengthPenalty: z.number().check(z.nonnegative()),
    noRepeatSize: z.int().check(z.positive()),
    margin: z.number().check(z.positive()),
  }),
  /** The least probability at which each thing is shown. */
  thresholds: z.strictObject({
    worth: z.number(),
    question: z.number(),
    /** The verdict's `confidence` for a sentence to be quoted, and for it to be given a stance. */
    quote: z.number(),
    quoteWithStance: z.number(),
    stance: z.number(),
  }),
};

const manifestFile = z.object({
  ...decodingSettings,
  /** The SHA-256 of every other file. */
  files: z.record(z.string(), z.string()),
  shortlist: z.array(z.int()),
  /** Words that questions usually write with capitals, such as "USB". */
  capitalised: z.array(z.string()),
});

export type Manifest = z.infer<typeof manifestFile>;

export type Thresholds = Manifest["thresholds"];

export async function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function fault(name: string, state: "missing" | "damaged", cause?: unknown): Error {
  return new Error(`The model file ${name} is ${state}. Reinstall Good Question.`, { cause });
}

async function readOrExplain(read: ReadFile, name: string): ReturnType<ReadFile> {
  try {
    return await read(name);
  } catch (cause) {
    throw fault(name, "missing", cause);
  }
}

/** A model folder whose files are checked as they are read: damaged weights would still run. */
export class ModelFiles {
  readonly manifest: Manifest;
  /** Changes with any file or setting of the model. */
  readonly version: string;
  readonly #read: ReadFile;

  private constructor(read: ReadFile, manifest: Manifest, version: string) {
    this.#read = read;
    this.manifest = manifest;
    this.version = version;
  }

  static async open(read: ReadFile): Promise<ModelFiles> {
    const bytes = await readOrExplain(read, MANIFEST_FILE);
    let manifest: Manifest;
    try {
      manifest = manifestFile.parse(JSON.parse(new TextDecoder().decode(bytes)));
    } catch (cause) {
      throw fault(MANIFEST_FILE, "damaged", cause);
    }
    return new ModelFiles(read, manifest, (await sha256(bytes)).slice(0, 16));
  }

  async read(name: string): ReturnType<ReadFile> {
    const bytes = await readOrExplain(this.#read, name);
    if ((await sha256(bytes)) !== this.manifest.files[name]) throw fault(name, "damaged");
    return bytes;
  }
}
