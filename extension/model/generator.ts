import { Speller } from "../text/speller.ts";
import { Tokenizer } from "../text/tokenizer.ts";
import { beamSearch, type Finished } from "./beam-search.ts";
import { type Backend, type Manifest, type ModelFiles, VOCABULARY_FILE } from "./model-files.ts";
import { Network, type Runtime } from "./network.ts";
import { Slots, type Source } from "./slots.ts";
import { STANCE_CLASSES, type Stance } from "./stance.ts";

/** All that the model makes of a sentence, before any threshold. */
export interface Draft {
  /** The probability that the sentence is worth a question. */
  worth: number;
  /** Null where the decoder was skipped or finished no question. */
  question: string | null;
  /** The probability of the question. */
  confidence: number;
  stance: Stance | null;
  stanceConfidence: number;
}

/** What the product shows for a sentence. */
export interface Candidate {
  question: string | null;
  stance: Stance | null;
  confidence: number;
}

/** WASM pays for each padded row, WebGPU for each step. */
const BATCH_SIZES: Record<Backend, number> = { wasm: 16, webgpu: 128 };

const NO_DRAFT: Draft = {
  worth: 0,
  question: null,
  confidence: 0,
  stance: null,
  stanceConfidence: 0,
};

/** Sentences in, questions out. A sentence's result does not depend on the others in the call. */
export class Generator {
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

  async generate(texts: readonly string[]): Promise<Candidate[]> {
    const { thresholds } = this.#manifest;
    const drafts = await this.draft(texts, thresholds.worth);
    return drafts.map((draft) => toCandidate(draft, thresholds));
  }

  /** Decodes each sentence that is worth at least `minWorth`; 0 forces a question for all. */
  async draft(texts: readonly string[], minWorth: number): Promise<Draft[]> {
    const { maxSourcePieces, search } = this.#manifest;
    const drafts = texts.map(() => NO_DRAFT);
    const waiting = texts
      .map((text, index) => ({ index, ...this.#slots.source(text, maxSourcePieces) }))
      .filter(({ words }) => words.some(({ text }) => /[a-z]/i.test(text)))
      .sort((a, b) => a.pieces.length - b.pieces.length);

    for (let first = 0; first < waiting.length; first += this.#batchSize) {
      const batch = waiting.slice(first, first + this.#batchSize);
      await this.#network.withEncoded(batch, this.#slots, async ({ worth, step }) => {
        const wanted = [...worth.keys()].filter((row) => (worth[row] as number) >= minWorth);
        const found = await beamSearch(step, wanted, search);
        for (const [row, source] of batch.entries()) {
          const finished = found.get(row);
          const written = finished ? this.#write(finished, source) : NO_DRAFT;
          drafts[source.index] = { ...written, worth: worth[row] as number };
        }
      });
    }
    return drafts;
  }

  #write({ slots, logProbability, stances }: Finished, source: Source): Omit<Draft, "worth"> {
    const pieces = slots.map((slot) => this.#slots.pieceOf(slot, source.pieces));
    const stanceConfidence = Math.max(...stances);
    return {
      question: this.#speller.spell(pieces, source.words),
      confidence: Math.exp(logProbability),
      stance: STANCE_CLASSES[stances.indexOf(stanceConfidence)] ?? null,
      stanceConfidence,
    };
  }
}

export function toCandidate(draft: Draft, thresholds: Manifest["thresholds"]): Candidate {
  const confidence = draft.confidence;
  if (draft.worth < thresholds.worth || confidence < thresholds.question) {
    return { question: null, stance: null, confidence };
  }
  const isSure =
    draft.stanceConfidence >= thresholds.stance && confidence >= thresholds.questionForStance;
  return { question: draft.question, stance: isSure ? draft.stance : null, confidence };
}
