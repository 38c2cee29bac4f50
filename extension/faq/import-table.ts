import { groupBy } from "../text/group-by.ts";
import type { Passage } from "../text/passage.ts";
import { type Columns, proseHeaders, usableHeaders } from "./columns.ts";
import { type LeftOut, leftOutCaption } from "./left-out.ts";
import { type ReadRow, rowReader } from "./row-reader.ts";
import { idFromName, type Source } from "./source.ts";
import type { Table } from "./table.ts";

export interface Imported {
  /** The most reviewed first. A product may have only withdrawn reviews. */
  sources: Source[];
  reviewCount: number;
  leftOut: LeftOut;
}

/** Exports list reviews of the shop itself with a blank product. */
const NO_PRODUCT = { id: "no-product", title: "Reviews without a product" };
/** Two buyers may both write "Great, thanks", but not the same paragraph. */
const UNIQUE_FROM_LENGTH = 80;
const MAX_RATING = 5;

/** "tin-kettle" is the Tin Kettle, but "B00004ZC8Y" is left as it is. */
function titleFromHandle(handle: string): string {
  if (!/^[\p{Ll}\p{N}]+([-_][\p{Ll}\p{N}]+)*$/u.test(handle)) return handle;
  return handle.replace(/[-_]/g, " ").replace(/(?<=^| )\p{Ll}/gu, (first) => first.toUpperCase());
}

function noTextColumn(table: Table): Error {
  const prose = proseHeaders(table);
  return new Error(
    prose.length > 1
      ? `the reviews could be in ${prose.map((name) => `"${name}"`).join(" or ")}; choose the text column`
      : `no column looks like reviews (it has ${usableHeaders(table).join(", ") || "none to use"}); choose the text column`,
  );
}

function markDuplicates(rows: ReadRow[]): void {
  const seen = new Set<string>();
  for (const row of rows) {
    if (row.fault || row.text.length < UNIQUE_FROM_LENGTH) continue;
    if (seen.has(row.text)) row.fault = "duplicate";
    seen.add(row.text);
  }
}

/** @param name what to call the product of a file that has no product column */
export function importTable(table: Table, columns: Columns, name: string): Imported {
  if (table.rows.length === 0) throw new Error("it has a header but no reviews");
  if (!columns.text) throw noTextColumn(table);
  const rows = table.rows.map(rowReader(table.headers, columns));
  const isOutOfFive = rows.every(({ rating = 0, fault }) => fault || rating <= MAX_RATING);
  const toPassage = ({ text, rating }: ReadRow): Passage =>
    rating && isOutOfFive ? { kind: "review", text, rating } : { kind: "review", text };
  const unnamed = columns.product
    ? NO_PRODUCT
    : { id: idFromName(name), title: titleFromHandle(name.trim()) };

  const products = groupBy(rows, ({ product }) => product || unnamed.id);
  const sources = Array.from(products, ([id, own]): Source => {
    markDuplicates(own);
    const title = own.find((row) => row.title)?.title ?? titleFromHandle(id);
    return {
      id,
      title: id === unnamed.id ? unnamed.title : title,
      reviews: own.filter(({ fault }) => !fault).map(toPassage),
      listing: "",
      withdrawn: own
        .filter(({ fault }) => fault === "spam" || fault === "unpublished")
        .map(({ text }) => text),
    };
  })
    .filter(({ reviews, withdrawn }) => reviews.length + withdrawn.length > 0)
    .sort((a, b) => b.reviews.length - a.reviews.length || a.id.localeCompare(b.id, "en"));

  const leftOut: LeftOut = {};
  for (const { fault } of rows) if (fault) leftOut[fault] = (leftOut[fault] ?? 0) + 1;
  const reviewCount = rows.filter(({ fault }) => !fault).length;
  if (reviewCount === 0) throw new Error(`every row is left out: ${leftOutCaption(leftOut)}`);
  return { sources, reviewCount, leftOut };
}

/** "reviews" for "reviews.csv". */
export function nameOfFile(fileName: string): string {
  return fileName.replace(/(?<=.)\.\w+$/, "");
}
