import type { InferenceSession, Tensor } from "onnxruntime-web";
import type { Beam, DecoderStep, Prediction } from "./beam-search.ts";
import { type Backend, type ModelFiles, WEIGHTS_FILE } from "./model-files.ts";
import { END_SLOT, type Slots, type Source } from "./slots.ts";

/** onnxruntime-web has a build for each host, so the host passes its own in. */
export type Runtime = Pick<typeof import("onnxruntime-web"), "InferenceSession" | "Tensor">;

/** A batch of sentences after the encoder. */
export interface Encoded {
  /** For each sentence, the probability that it is worth a question. */
  worth: Float32Array;
  /** The judge's vectors, a row for each sentence. */
  vectors: Float32Array;
  step: DecoderStep;
}

type Outputs<Name extends string> = Record<Name, Tensor>;

const PAST_THE_END = -1e4;

const zeros = ({ pieces }: Source): number[] => pieces.map(() => 0);
const longest = (sources: readonly Source[]): number =>
  Math.max(...sources.map(({ pieces }) => pieces.length));

/** Options that keep every node, and the outputs in `keptOnGpu`, on the GPU. */
function onGpu(keptOnGpu: string[]): InferenceSession.SessionOptions {
  return {
    preferredOutputLocation: Object.fromEntries(keptOnGpu.map((name) => [name, "gpu-buffer"])),
    extra: { session: { disable_cpu_ep_fallback: "1" } },
  };
}

/** Runs the encoder and decoder-step graphs that `model-training/torch/graphs.py` defines. */
export class Network {
  readonly #runtime: Runtime;
  readonly #encoder: InferenceSession;
  readonly #decoder: InferenceSession;

  private constructor(runtime: Runtime, encoder: InferenceSession, decoder: InferenceSession) {
    this.#runtime = runtime;
    this.#encoder = encoder;
    this.#decoder = decoder;
  }

  static async load(runtime: Runtime, files: ModelFiles, backend: Backend): Promise<Network> {
    const externalData = [{ path: WEIGHTS_FILE, data: await files.read(WEIGHTS_FILE) }];
    const open = async (part: string, keptOnGpu: string[]): Promise<InferenceSession> =>
      runtime.InferenceSession.create(await files.read(`${part}-${backend}.onnx`), {
        executionProviders: [backend],
        externalData,
        ...(backend === "webgpu" && onGpu(keptOnGpu)),
      });
    const encoder = await open("encoder", ["memory", "state"]);
    const decoder = await open("decoder", ["next_state", "next_coverage"]);
    return new Network(runtime, encoder, decoder);
  }

  /** The judge's probes, a row for each question. */
  async probe(questions: readonly Source[]): Promise<Float32Array> {
    const outputs = await this.#encoder.run(this.#encoderInputs(questions), ["probes"]);
    return outputs.probes?.data as Float32Array;
  }

  /** Encodes `sources` for the duration of `use`, then frees their GPU buffers. */
  async withEncoded<Result>(
    sources: readonly Source[],
    slots: Slots,
    use: (encoded: Encoded) => Promise<Result>,
  ): Promise<Result> {
    const inputs = this.#encoderInputs(sources);
    const wanted = ["memory", "state", "worth", "vector"] as const;
    const encoding = (await this.#encoder.run(inputs, wanted)) as Outputs<(typeof wanted)[number]>;

    const fixed = {
      memory: encoding.memory,
      slots: this.#padded("int32", sources, (source) => source.slots, END_SLOT),
      padding: inputs.padding,
    };
    let carried = { state: encoding.state, coverage: this.#padded("float32", sources, zeros, 0) };
    const releaseCarried = (): void => {
      carried.state.dispose();
      carried.coverage.dispose();
    };

    const step = async (beams: readonly Beam[], wanted: number): Promise<Prediction[]> => {
      const k = Math.min(wanted, slots.shortlistSize + longest(sources));
      const outputs = (await this.#decoder.run({
        ...fixed,
        ...carried,
        sentences: this.#ids(beams.map((beam) => beam.sentence)),
        parents: this.#ids(beams.map((beam) => beam.parent)),
        previous: this.#ids(beams.map((beam) => slots.asInput(beam.slots.at(-1) ?? END_SLOT))),
        k: new this.#runtime.Tensor("int64", [BigInt(k)]),
      })) as Outputs<"next_state" | "next_coverage" | "choices">;
      releaseCarried();
      carried = { state: outputs.next_state, coverage: outputs.next_coverage };
      return beams.map((_, row) => readPrediction(outputs.choices.data as Float32Array, row, k));
    };

    try {
      return await use({
        worth: encoding.worth.data as Float32Array,
        vectors: encoding.vector.data as Float32Array,
        step,
      });
    } finally {
      releaseCarried();
      encoding.memory.dispose();
    }
  }

  #encoderInputs(
    sources: readonly Source[],
  ): Outputs<"pieces" | "lengths" | "positions" | "padding"> {
    return {
      pieces: this.#padded("int32", sources, ({ pieces }) => pieces, 0),
      lengths: this.#ids(sources.map(({ pieces }) => pieces.length)),
      positions: this.#ids([...Array(longest(sources)).keys()]),
      padding: this.#padded("float32", sources, zeros, PAST_THE_END),
    };
  }

  #padded(
    type: "int32" | "float32",
    sources: readonly Source[],
    row: (source: Source) => number[],
    filler: number,
  ): Tensor {
    const length = longest(sources);
    const values: number[] = Array(sources.length * length).fill(filler);
    for (const [at, source] of sources.entries()) {
      values.splice(at * length, source.pieces.length, ...row(source));
    }
    return new this.#runtime.Tensor(type, values, [sources.length, length]);
  }

  #ids(values: number[]): Tensor {
    return new this.#runtime.Tensor("int32", values);
  }
}

/** A row of `choices` is k probabilities, then their k slots. */
function readPrediction(choices: Float32Array, row: number, k: number): Prediction {
  const values = choices.subarray(2 * k * row, 2 * k * (row + 1));
  return { probabilities: values.subarray(0, k), slots: values.subarray(k) };
}
