import Papa from "papaparse";
import { headerScore } from "./headers.ts";
import { HEADER_REACH, type Table, tableOf } from "./table.ts";

const DELIMITERS = [",", "\t", ";", "|"];
const SAMPLE_LENGTH = 100_000;

/** A title above the header misleads the parser's own guess, so known headers decide first. */
function delimiterOf(text: string): string {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const parse = (delimiter: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(sample, {
      delimiter,
      delimitersToGuess: DELIMITERS,
      preview: HEADER_REACH,
      skipEmptyLines: "greedy",
    });
  const scores = DELIMITERS.map((delimiter) =>
    Math.max(0, ...parse(delimiter).data.map((row) => (row.length > 1 ? headerScore(row) : 0))),
  );
  const best = Math.max(...scores);
  if (best > 0) return DELIMITERS[scores.indexOf(best)] as string;
  const guessed = parse("");
  const [first = []] = guessed.data;
  const isOneColumn = headerScore(first) > 0 && guessed.errors.length > 0;
  // In a list of one column, a comma is part of the text.
  return isOneColumn ? Papa.UNIT_SEP : guessed.meta.delimiter;
}

/** Reads CSV, TSV and their kin. */
export function readDelimited(content: string): Table {
  const text = content.replace(/\r+\n?/g, "\n");
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: delimiterOf(text),
    newline: "\n",
  });
  const [error] = errors;
  if (error) {
    const fault =
      error.code === "MissingQuotes"
        ? "opens a quotation mark that is never closed; the file may be cut short"
        : 'has a stray quotation mark; write one inside a cell as ""';
    throw new Error(`row ${(error.row ?? 0) + 1} ${fault}`);
  }
  return tableOf(data);
}
