import { parseHTML } from "linkedom";
import { passagesOf, readPage } from "../page/read-page.ts";
import { SOURCE_NAMES, supportCaption } from "../suggest/captions.ts";
import { readStatements } from "../suggest/statements.ts";
import { suggest } from "../suggest/suggest.ts";
import type { Suggestion } from "../suggest/suggestion.ts";
import { loadGenerator, openModelFolder } from "./load-generator.ts";
import { readText } from "./read-text.ts";

function describe(suggestion: Suggestion): string {
  const quotes = suggestion.evidence.map(
    ({ text, kind, stance }) => `  ${SOURCE_NAMES[kind]}${stance ? ` [${stance}]` : ""}: ${text}`,
  );
  return [`${suggestion.question} (${supportCaption(suggestion)})`, ...quotes].join("\n");
}

export async function suggestCommand(
  path: string,
  options: { model: string; url?: string; json?: true },
): Promise<void> {
  const html = await readText(path);
  if (!/<[a-z]/i.test(html)) throw new Error(`${path} ${html.trim() ? "is not HTML" : "is empty"}`);

  const reading = readPage(parseHTML(html).document, { url: options.url });
  const passages = passagesOf(reading);
  let suggestions: Suggestion[] = [];
  if (passages.length > 0) {
    const model = await loadGenerator(await openModelFolder(options.model));
    suggestions = await suggest(await readStatements(passages, model), model);
  }

  if (options.json) {
    const product = reading && { title: reading.title, url: options.url };
    console.log(JSON.stringify({ product, passages, suggestions }));
  } else if (!reading) {
    console.log("No product was found on this page.");
  } else {
    const body = suggestions.map(describe).join("\n\n") || "No questions were found.";
    console.log(`${reading.title}\n\n${body}`);
  }
}
