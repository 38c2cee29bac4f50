import { candidatesOf } from "../model/candidates.ts";
import { loadGenerator, openModelFolder } from "./load-generator.ts";
import { printable } from "./printable.ts";
import { withProgress } from "./progress.ts";
import { readText } from "./read-text.ts";

export async function generateCommand(
  path: string,
  options: { model: string; json?: true },
): Promise<void> {
  const lines = (await readText(path))
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.length === 0) throw new Error(`${path === "-" ? "the input" : path} has no sentences`);

  const generator = await loadGenerator(await openModelFolder(options.model));
  await withProgress(lines, async (texts) => {
    const drafts = await generator.readSentences(texts);
    const results = (await candidatesOf(texts, drafts, generator)).map(
      ({ question, stance, confidence }, at) => {
        const text = texts[at] as string;
        if (options.json) return JSON.stringify({ text, question, stance, confidence });
        return `${printable(text)}\n  ${question ?? "(no question)"}${stance ? ` [${stance}]` : ""}`;
      },
    );
    console.log(results.join("\n"));
  });
}
