import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import * as runtime from "onnxruntime-web";
import { Generator } from "../model/generator.ts";
import { ModelFiles } from "../model/model-files.ts";
import { threadsFor } from "../model/threads.ts";

export function openModelFolder(folder: string): Promise<ModelFiles> {
  return ModelFiles.open((name) => readFile(join(folder, name)));
}

/** The extension's generator, on the same WASM kernels, under Node. */
export async function loadGenerator(files: ModelFiles): Promise<Generator> {
  runtime.env.wasm.numThreads = threadsFor(availableParallelism());
  return Generator.load(runtime, files, "wasm");
}
