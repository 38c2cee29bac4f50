import type { InferenceSession, Tensor } from "onnxruntime-web";
import type { Beam, DecoderStep, Prediction } from "./beam-search.ts";
import { type Backend, type ModelFiles, WEIGHTS_FILE } from "./model-files.ts";
import { END_SLOT, type Slots, type Source } from "./slots.ts";
import { STANCE_CLASSES } from "./stance.ts";

/** onnxruntime-web has a build for each host, so the host passes its own in. */
export type Runtime = Pick<typeof import("onnxruntime-web"), "InferenceSession" | "Tensor">;

/** A batch of sentences after the encoder. */
export interface Encoded {
  /** For each sentence, the probability that it is worth a question. */
  worth: Float32Array;
  step: DecoderStep;
}

type Outputs<Name extends string> = Record<Name, Tensor>;

const PAST_THE_END = -1e4;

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

  /** Encodes `sources` for the duration of `use`, then frees their GPU buffers. */
  async withEncoded<Result>(
    sources: readonly Source[],
    slots: Slots,
    use: (encoded: Encoded) => Promise<Result>,
  ): Promise<Result> {
    const length = Math.max(...sources.map(({ pieces }) => pieces.length));
    const shape = [sources.length, length];
    const padded = (row: (source: Source) => number[], filler: number): number[] =>
      sources
        .map(row)
        .flatMap((values) => values.concat(Array(length - values.length).fill(filler)));

    const zeros = ({ pieces }: Source): number[] => pieces.map(() => 0);
    const padding = this.#floats(padded(zeros, PAST_THE_END), shape);
    const encoding = (await this.#encoder.run({
      pieces: this.#ids(
        padded(({ pieces }) => pieces, 0),
        shape,
      ),
      lengths: this.#ids(sources.map(({ pieces }) => pieces.length)),
      positions: this.#ids([...Array(length).keys()]),
      padding,
    })) as Outputs<"memory" | "state" | "worth">;

    const fixed = {
      memory: encoding.memory,
      slots: this.#ids(
        padded((source) => source.slots, END_SLOT),
        shape,
      ),
      padding,
    };
    let carried = { state: encoding.state, coverage: this.#floats(padded(zeros, 0), shape) };
    const releaseCarried = (): void => {
      carried.state.dispose();
      carried.coverage.dispose();
    };

    const step = async (beams: readonly Beam[], wanted: number): Promise<Prediction[]> => {
      const k = Math.min(wanted, slots.shortlistSize + length);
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
      return await use({ worth: encoding.worth.data as Float32Array, step });
    } finally {
      releaseCarried();
      encoding.memory.dispose();
    }
  }

  #ids(values: number[], shape: number[] = [values.length]): Tensor {
    return new this.#runtime.Tensor("int32", values, shape);
  }

  #floats(values: number[], shape: number[]): Tensor {
    return new this.#runtime.Tensor("float32", values, shape);
  }
}

/** A row of `choices` is k probabilities, their k slots, then the stances. */
function readPrediction(choices: Float32Array, row: number, k: number): Prediction {
  const width = 2 * k + STANCE_CLASSES.length;
  const values = choices.subarray(row * width, (row + 1) * width);
  return {
    probabilities: values.subarray(0, k),
    slots: values.subarray(k, 2 * k),
    stances: values.subarray(2 * k),
  };
}
