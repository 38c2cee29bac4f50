import * as runtime from "onnxruntime-web/jspi";
import mjs from "onnxruntime-web/ort-wasm-simd-threaded.jspi.mjs?url";
import wasm from "onnxruntime-web/ort-wasm-simd-threaded.jspi.wasm?url";
import { Generator } from "../model/generator.ts";
import type { Backend, ModelFiles } from "../model/model-files.ts";
import { threadsFor } from "../model/threads.ts";

runtime.env.wasm.wasmPaths = { mjs, wasm };
runtime.env.wasm.numThreads = crossOriginIsolated ? threadsFor(navigator.hardwareConcurrency) : 1;

const KNOWN_SENTENCE = "It does not leak.";
/** Of 127. The backends round differently, by a few at most. */
const MAX_MEAN_DIFFERENCE = 6;

/** A software adapter is about a hundred times slower than WASM. */
async function hasRealAdapter(): Promise<boolean> {
  const adapter = await navigator.gpu?.requestAdapter();
  return adapter?.info.isFallbackAdapter === false;
}

/** Some drivers compute wrongly and report nothing. */
async function agree(gpu: Generator, reference: Generator): Promise<boolean> {
  const [found] = await gpu.readSentences([KNOWN_SENTENCE], 0);
  const [wanted] = await reference.readSentences([KNOWN_SENTENCE], 0);
  if (!found?.vector || !wanted?.vector || found.question !== wanted.question) return false;
  const differences = Array.from(found.vector, (x, at) => Math.abs(x - (wanted.vector?.[at] ?? 0)));
  return differences.reduce((sum, x) => sum + x) / differences.length <= MAX_MEAN_DIFFERENCE;
}

/** The model on WASM, and on WebGPU once that has started and proved itself. One call at a time. */
export class Backends {
  readonly #files: ModelFiles;
  readonly #loaded: Partial<Record<Backend, Generator>> = {};
  #hasTriedGpu = false;

  constructor(files: ModelFiles) {
    this.#files = files;
  }

  /** @param wanted "webgpu" waits for the GPU, and accepts a software adapter */
  async choose(wanted?: Backend): Promise<{ backend: Backend; generator: Generator }> {
    if (wanted === "webgpu") await this.startGpu({ anyAdapter: true });
    const gpu = wanted === "wasm" ? undefined : this.#loaded.webgpu;
    return { backend: gpu ? "webgpu" : "wasm", generator: gpu ?? (await this.#wasm()) };
  }

  async startGpu({ anyAdapter }: { anyAdapter: boolean }): Promise<void> {
    if (this.#hasTriedGpu || !(anyAdapter || (await hasRealAdapter()))) return;
    this.#hasTriedGpu = true;
    try {
      const gpu = await Generator.load(runtime, this.#files, "webgpu");
      // A run on a lost device may never return, so the loss ends the worker, which is replaced.
      void (await runtime.env.webgpu.device).lost.then(() => {
        reportError(new Error("The GPU was lost."));
      });
      if (!(await agree(gpu, await this.#wasm()))) throw new Error("Its results are wrong.");
      this.#loaded.webgpu = gpu;
    } catch (error) {
      console.warn("WebGPU cannot be used, so WASM goes on.", error);
    }
  }

  async #wasm(): Promise<Generator> {
    this.#loaded.wasm ??= await Generator.load(runtime, this.#files, "wasm");
    return this.#loaded.wasm;
  }
}
