import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  MANIFEST_FILE,
  type Manifest,
  sha256,
  VOCABULARY_FILE,
  WEIGHTS_FILE,
} from "../extension/model/model-files.ts";

/** Makes a folder of exported graphs into a model that the product can open. */
export async function completeModel(
  folder: string,
  vocabulary: string,
  settings: Omit<Manifest, "files">,
): Promise<void> {
  await writeFile(join(folder, VOCABULARY_FILE), vocabulary);
  const graphs = (await readdir(folder)).filter((name) => name.endsWith(".onnx")).sort();
  const files: Manifest["files"] = {};
  for (const name of [...graphs, VOCABULARY_FILE, WEIGHTS_FILE]) {
    files[name] = await sha256(await readFile(join(folder, name)));
  }
  await writeFile(join(folder, MANIFEST_FILE), `${JSON.stringify({ files, ...settings })}\n`);
}
