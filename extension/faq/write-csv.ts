import Papa from "papaparse";
import type { Publication } from "./publication.ts";

const HEADER = ["product_id", "product", "question", "answer", "quotation", "status"];
/** The library's own pattern misses a formula that has a line break in it. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = "\uFEFF";

export function writeCsv({ faqs, isDraft }: Publication): string {
  const status = isDraft ? "draft" : "approved";
  const rows = faqs.flatMap(({ id, title, entries }) =>
    entries.map((entry) => [id, title, entry.question, entry.answer, entry.quotation, status]),
  );
  const csv = Papa.unparse([HEADER, ...rows], { quotes: true, escapeFormulae: FORMULA });
  return `${BYTE_ORDER_MARK}${csv}\r\n`;
}
