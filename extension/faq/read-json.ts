import { headerKey, headerScore, isReplyHeader, KNOWN_HEADERS } from "./headers.ts";
import { checkRowCount } from "./limits.ts";
import type { Table } from "./table.ts";

type Fields = Record<string, unknown>;
type Cells = Map<string, string>;

const MAX_DEPTH = 5;
/** Objects keyed by id would otherwise make a column of every record. */
const MAX_COLUMNS = 500;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Nested objects become dotted headers, such as "product.handle". Lists are left out. */
function cellsOf(fields: Fields, prefix = "", depth = 0): [string, string][] {
  return Object.entries(fields).flatMap(([key, value]): [string, string][] => {
    if (!isFields(value)) return typeof value === "object" ? [] : [[prefix + key, String(value)]];
    return depth < MAX_DEPTH ? cellsOf(value, `${prefix}${key}.`, depth + 1) : [];
  });
}

function withProduct(review: Cells, product: Fields): Cells {
  const hasOwn = [...review.keys()].some((key) => KNOWN_HEADERS.product.includes(headerKey(key)));
  if (hasOwn) return review;
  const inherited = cellsOf(product).map(([key, value]): [string, string] => [
    /^product/i.test(key) ? key : `product.${key}`,
    value,
  ]);
  return new Map([...review, ...inherited]);
}

/** The reviews in a list, in a wrapper such as `{"data": [...]}`, or under their products. */
function recordsOf(value: unknown, depth = 0): Cells[] {
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) return value.flatMap((item) => recordsOf(item, depth + 1));
  if (!isFields(value)) return [];
  const own = new Map(cellsOf(value));
  if (headerScore([...own.keys()]) > 0 && !Array.isArray(value.reviews)) return [own];

  const lists = Object.entries(value)
    .filter(([key, inner]) => typeof inner === "object" && !isReplyHeader(key))
    .map(([, inner]) => recordsOf(inner, depth + 1))
    .filter((records) => records.some((record) => headerScore([...record.keys()]) > 0));
  if (lists.length > 0) return lists.flat().map((review) => withProduct(review, value));
  if (Array.isArray(value.reviews)) return recordsOf(value.reviews, depth + 1);
  return [own];
}

function parseLines(text: string, wholeError: unknown): unknown[] {
  const lines = text.split(/\r\n?|\n/);
  const values: unknown[] = [];
  for (const [at, line] of lines.entries()) {
    try {
      if (line.trim()) values.push(JSON.parse(line));
    } catch (cause) {
      if (values.length > 0) throw new Error(`line ${at + 1} is not valid JSON`, { cause });
      // The parser's own message quotes the file, which may hold a reviewer's details.
      const position = /position (\d+)/.exec(String(wholeError))?.[1];
      const place = position && ` at line ${text.slice(0, Number(position)).split("\n").length}`;
      throw new Error(`it is not valid JSON${place ?? ""}; export it again`, { cause });
    }
  }
  return values;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return parseLines(text, error);
  }
}

/** Reads JSON and JSON Lines. */
export function readJson(text: string): Table {
  const records = recordsOf(parse(text));
  if (records.length === 0) throw new Error("it holds no list of reviews");
  checkRowCount(records.length);
  const names = new Set<string>();
  for (const record of records) for (const name of record.keys()) names.add(name);
  if (names.size > MAX_COLUMNS) throw new Error(`its records have over ${MAX_COLUMNS} fields`);
  const headers = [...names];
  return {
    headers,
    rows: records.map((record, at) => ({
      number: at + 1,
      cells: headers.map((header) => record.get(header) ?? ""),
    })),
  };
}
