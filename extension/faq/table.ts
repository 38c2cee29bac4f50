import { headerScore } from "./headers.ts";
import { checkRowCount } from "./limits.ts";

export interface Row {
  /** As a spreadsheet numbers it, or the record's place in a JSON file. */
  number: number;
  cells: string[];
}

/** Any export, as text under distinct headers. */
export interface Table {
  headers: string[];
  rows: Row[];
}

/** How far down a header may stand, below titles and notes. */
export const HEADER_REACH = 30;
const MAX_HEADER_WORDS = 10;

const isFilled = (cell: string): boolean => cell.trim() !== "";
const filledCount = (cells: readonly string[]): number => cells.filter(isFilled).length;

/** The row that names most known columns, or else the first that is about as wide as any. */
function headerIndex(grid: readonly string[][]): number {
  const top = grid.slice(0, HEADER_REACH);
  const widest = Math.max(...top.map(filledCount));
  // A title such as "Reviews" is no header of a wider table.
  const isWide = (cells: string[]): boolean => filledCount(cells) >= Math.min(2, widest);
  const scores = top.map((cells) => (isWide(cells) ? headerScore(cells) : 0));
  const best = Math.max(...scores);
  if (best > 0) return scores.indexOf(best);
  if (top.some((cells) => headerScore(cells) > 0) && top.filter(isWide).length < top.length / 2) {
    return top.findIndex((cells) => headerScore(cells) > 0);
  }
  return top.findIndex((cells) => filledCount(cells) > (widest * 2) / 3);
}

function looksLikeData(cell: string): boolean {
  return /[.!]$|\S@\S/.test(cell) || cell.split(/\s+/).length > MAX_HEADER_WORDS;
}

function distinctHeaders(cells: readonly string[]): string[] {
  const names = cells.map((cell) => cell.replace(/\s+/g, " ").trim());
  return names.map((name, at) => {
    if (!name) return `Column ${at + 1}`;
    return names.indexOf(name) === at ? name : `${name} (column ${at + 1})`;
  });
}

/** Finds the table in a sheet's cells, past titles, blank rows and repeated headers. */
export function tableOf(grid: readonly string[][]): Table {
  const filled = grid
    .map((cells, at) => ({ number: at + 1, cells }))
    .filter(({ cells }) => cells.some(isFilled));
  if (filled.length === 0) throw new Error("it is empty");
  const at = headerIndex(filled.slice(0, HEADER_REACH).map(({ cells }) => cells));
  const header = (filled[at] as Row).cells;
  if (headerScore(header) === 0 && header.some((cell) => looksLikeData(cell.trim()))) {
    throw new Error('it has no header row; add one that calls the reviews\' column "body"');
  }

  const repeatsHeader = ({ cells }: Row): boolean =>
    header.every((name, column) => name.trim() === cells[column]?.trim());
  const rows = filled.slice(at + 1).filter((row) => !repeatsHeader(row));
  checkRowCount(rows.length);
  // Shifted cells would put a reviewer's name or address under another header.
  const overlong = rows.find(({ cells }) => cells.slice(header.length).some(isFilled));
  if (overlong) {
    throw new Error(
      `row ${overlong.number} has more cells than the header; put its text in quotation marks`,
    );
  }
  return { headers: distinctHeaders(header), rows };
}
