import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import * as runtime from "onnxruntime-web";
import { Generator } from "../model/generator.ts";
import { ModelFiles } from "../model/model-files.ts";
import { threadsFor } from "../model/threads.ts";

export function openModelFolder(folder: string): Promise<ModelFiles> {
  return ModelFiles.open((name) => readFile(join(folder, name)));
}

/** The extension's generator, on the same WASM kernels, under Node. */
export async function loadGenerator(files: ModelFiles): Promise<Generator> {
  // By default V8 also optimises the runtime's start-up code, and Node waits a second for that.
  setFlagsFromString("--wasm-tiering-budget=200000000");
  runtime.env.wasm.numThreads = threadsFor(availableParallelism());
  return Generator.load(runtime, files, "wasm");
}
