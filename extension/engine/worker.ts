import * as runtime from "onnxruntime-web/jspi";
import mjs from "onnxruntime-web/ort-wasm-simd-threaded.jspi.mjs?url";
import wasm from "onnxruntime-web/ort-wasm-simd-threaded.jspi.wasm?url";
import { Generator } from "../model/generator.ts";
import type { Backend } from "../model/model-files.ts";
import { threadsFor } from "../model/threads.ts";
import type { Generated, GenerateRequest } from "../protocol.ts";
import { toReply } from "../reply.ts";
import { openPackagedModel } from "./packaged-model.ts";

runtime.env.wasm.wasmPaths = { mjs, wasm };
runtime.env.wasm.numThreads = crossOriginIsolated ? threadsFor(navigator.hardwareConcurrency) : 1;

const generators: Partial<Record<Backend, Generator>> = {};

/** A software adapter is about a hundred times slower than WASM. */
async function hasRealAdapter(): Promise<boolean> {
  const adapter = await navigator.gpu?.requestAdapter();
  return adapter?.info.isFallbackAdapter === false;
}

let gpuIsUsable: boolean | undefined;

async function generateOn(backend: Backend, texts: string[]): Promise<Generated> {
  generators[backend] ??= await Generator.load(runtime, await openPackagedModel(), backend);
  return { backend, candidates: await generators[backend].generate(texts) };
}

async function generate({ texts, backend }: GenerateRequest): Promise<Generated> {
  if (backend) return generateOn(backend, texts);
  gpuIsUsable ??= await hasRealAdapter();
  if (gpuIsUsable) {
    try {
      return await generateOn("webgpu", texts);
    } catch (error) {
      console.warn("WebGPU failed, so WASM takes over.", error);
      gpuIsUsable = false;
    }
  }
  return generateOn("wasm", texts);
}

// `Engine` sends one request at a time.
addEventListener("message", async ({ data }: MessageEvent<GenerateRequest>) => {
  postMessage(await toReply(() => generate(data)));
});
