import { ModelFiles } from "../model/model-files.ts";

/** The model inside the extension. */
export function openPackagedModel(): Promise<ModelFiles> {
  return ModelFiles.open(
    async (name) => new Uint8Array(await (await fetch(`/model/${name}`)).arrayBuffer()),
  );
}
