import { Speller } from "../text/speller.ts";
import { Tokenizer } from "../text/tokenizer.ts";
import { beamSearch, type Finished } from "./beam-search.ts";
import { type EncodedQuestion, namesIn, PROBES, VECTOR_SCALE } from "./judge.ts";
import type { Draft, Model } from "./model.ts";
import {
  type Backend,
  type Manifest,
  type ModelFiles,
  type Thresholds,
  VOCABULARY_FILE,
} from "./model-files.ts";
import { Network, type Runtime } from "./network.ts";
import { Slots, type Source } from "./slots.ts";

/** WASM pays for each padded row, WebGPU for each step. */
const BATCH_SIZES: Record<Backend, number> = { wasm: 16, webgpu: 128 };

const NO_DRAFT: Draft = { worth: 0, question: null, confidence: 0, vector: null };

type Numbered = Source & { index: number };

function rowOf(matrix: Float32Array, row: number, rows: number): Float32Array {
  const width = matrix.length / rows;
  return matrix.slice(row * width, (row + 1) * width);
}

/** Runs the network on texts. The others in a call change a text's result only by rounding. */
export class Generator implements Model {
  readonly #batchSize: number;
  readonly #manifest: Manifest;
  readonly #network: Network;
  readonly #slots: Slots;
  readonly #speller: Speller;

  private constructor(
    backend: Backend,
    manifest: Manifest,
    network: Network,
    tokenizer: Tokenizer,
  ) {
    this.#batchSize = BATCH_SIZES[backend];
    this.#manifest = manifest;
    this.#network = network;
    this.#slots = new Slots(tokenizer, manifest.shortlist);
    this.#speller = new Speller(tokenizer, manifest.shortlist, manifest.capitalised);
  }

  static async load(runtime: Runtime, files: ModelFiles, backend: Backend): Promise<Generator> {
    const tokenizer = new Tokenizer(new TextDecoder().decode(await files.read(VOCABULARY_FILE)));
    const network = await Network.load(runtime, files, backend);
    return new Generator(backend, files.manifest, network, tokenizer);
  }

  get thresholds(): Thresholds {
    return this.#manifest.thresholds;
  }

  /** Decodes each sentence that is worth at least `minWorth`; 0 forces a question for all. */
  async readSentences(
    texts: readonly string[],
    minWorth: number = this.thresholds.worth,
  ): Promise<Draft[]> {
    const drafts = texts.map(() => NO_DRAFT);
    const readable = this.#sources(texts).filter(({ words }) =>
      words.some(({ text }) => /[a-z]/i.test(text)),
    );
    for (const batch of this.#batches(readable)) {
      await this.#network.withEncoded(batch, this.#slots, async ({ worth, vectors, step }) => {
        const wanted = [...worth.keys()].filter((row) => (worth[row] as number) >= minWorth);
        const found = await beamSearch(step, wanted, this.#manifest.search);
        for (const [row, source] of batch.entries()) {
          const finished = found.get(row);
          const scaled = rowOf(vectors, row, batch.length).map((x) => Math.round(x * VECTOR_SCALE));
          drafts[source.index] = {
            ...(finished ? this.#write(finished, source) : NO_DRAFT),
            worth: worth[row] as number,
            vector: new Int8Array(scaled),
          };
        }
      });
    }
    return drafts;
  }

  async readQuestions(texts: readonly string[]): Promise<EncodedQuestion[]> {
    const questions: EncodedQuestion[] = [];
    for (const batch of this.#batches(this.#sources(texts))) {
      const probes = await this.#network.probe(batch);
      for (const [row, { index }] of batch.entries()) {
        const text = texts[index] as string;
        const own = rowOf(probes, row, batch.length);
        const named = PROBES.map((name, at) => [name, rowOf(own, at, PROBES.length)]);
        questions[index] = { text, names: namesIn(text), ...Object.fromEntries(named) };
      }
    }
    return questions;
  }

  #sources(texts: readonly string[]): Numbered[] {
    const { maxSourcePieces } = this.#manifest;
    return texts.map((text, index) => ({ index, ...this.#slots.source(text, maxSourcePieces) }));
  }

  *#batches(sources: Numbered[]): Iterable<Numbered[]> {
    const waiting = sources.toSorted((a, b) => a.pieces.length - b.pieces.length);
    for (let first = 0; first < waiting.length; first += this.#batchSize) {
      yield waiting.slice(first, first + this.#batchSize);
    }
  }

  #write(
    { slots, logProbability }: Finished,
    source: Source,
  ): Pick<Draft, "question" | "confidence"> {
    const pieces = slots.map((slot) => this.#slots.pieceOf(slot, source.pieces));
    return {
      question: this.#speller.spell(pieces, source.words),
      confidence: Math.exp(logProbability),
    };
  }
}
