import { decodeText } from "../text/decode.ts";
import { checkFileSize } from "./limits.ts";
import { readDelimited } from "./read-delimited.ts";
import { readJson } from "./read-json.ts";
import { readWorkbook } from "./read-workbook.ts";
import type { Table } from "./table.ts";

const ZIP = "PK\x03\x04";
/** Around data that was copied from a chat or a help page. */
const CODE_FENCE = /^```\w*|```\s*$/g;
/** JSON below a comment is still no CSV, and is refused as JSON. */
const JSON_START = /^\s*(?:(?:\/[/*]|#)[^\n]*\n\s*){0,30}(?:\{|\[\s*[[\]{"])/;
/** Files that sellers may well try, by their first bytes. */
const UNREADABLE: [signature: string, cause: string][] = [
  ["\xd0\xcf\x11\xe0", "it is an old or password-protected Excel file; save it as .xlsx or CSV"],
  ["\x1f\x8b", "it is compressed; unpack it first"],
  ["%PDF", "it is a PDF; export the reviews as CSV"],
];

/** Reads an export by its content, since a name such as ".xls" or ".txt" is often wrong. */
export async function readTable(bytes: Uint8Array): Promise<Table> {
  checkFileSize(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === ZIP) return readWorkbook(bytes);
  for (const [signature, cause] of UNREADABLE) {
    if (start.startsWith(signature)) throw new Error(cause);
  }
  const text = decodeText(bytes).replace(CODE_FENCE, "");
  if (/^\s*<[!?a-z]/i.test(text)) throw new Error("it is HTML or XML; export the reviews as CSV");
  return JSON_START.test(text) ? readJson(text) : readDelimited(text);
}
