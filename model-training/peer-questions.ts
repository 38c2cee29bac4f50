import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { RUNS_FOLDER } from "./folders.ts";

export const PEER_RUN = join(RUNS_FOLDER, "flan-t5");
export const PEER_FORMS = ["prompted", "fineTuned"] as const;

type Written<Questions> = Record<(typeof PEER_FORMS)[number], Questions>;

/** What `torch/t5.py` wrote for each dev and test sentence. Unset until it has run. */
export async function readPeerQuestions(): Promise<Map<string, Written<string>> | undefined> {
  const [input, output] = [join(PEER_RUN, "sentences.json"), join(PEER_RUN, "questions.json")];
  if (!existsSync(output)) return undefined;
  const sentences: string[] = JSON.parse(await readFile(input, "utf8"));
  const { prompted, fineTuned }: Written<string[]> = JSON.parse(await readFile(output, "utf8"));
  return new Map(
    sentences.map((text, at) => [
      text,
      { prompted: prompted[at] ?? "", fineTuned: fineTuned[at] ?? "" },
    ]),
  );
}
