import {
  headerKey,
  isIdentityHeader,
  isReplyHeader,
  KNOWN_HEADERS,
  ROLES,
  type Role,
} from "./headers.ts";
import { statusOf } from "./status.ts";
import type { Table } from "./table.ts";

/** The header of the column in each role; null where there is none. */
export type Columns = Record<Role, string | null>;

const SAMPLE_SIZE = 500;
const MIN_PROSE_WORDS = 5;

function sampleOf({ headers, rows }: Table, header: string): string[] {
  const column = headers.indexOf(header);
  const sample: string[] = [];
  for (const { cells } of rows) {
    const cell = cells[column]?.trim();
    if (cell && sample.push(cell) === SAMPLE_SIZE) break;
  }
  return sample;
}

/** The columns that may be given a role. */
export function usableHeaders(table: Table): string[] {
  const holdsAddresses = (header: string): boolean => {
    const sample = sampleOf(table, header);
    const addresses = sample.filter((cell) => /^([^\s@]+@[^\s@]+|\d+(\.\d+){3})$/.test(cell));
    return addresses.length > sample.length / 2;
  };
  return table.headers.filter((header) => !isIdentityHeader(header) && !holdsAddresses(header));
}

/** Columns that read like reviews, for a file whose headers are unknown. */
export function proseHeaders(table: Table): string[] {
  return usableHeaders(table).filter((header) => {
    const sample = sampleOf(table, header);
    const prose = sample.filter((cell) => cell.split(/\s+/).length >= MIN_PROSE_WORDS);
    return !isReplyHeader(header) && new Set(prose).size > sample.length / 2;
  });
}

function suits(table: Table, role: Role, header: string): boolean {
  const sample = sampleOf(table, header);
  // Empty reviews are still the reviews: the next column along may be the shop's replies.
  if (role === "text") return sample.length === 0 || sample.some((cell) => /\p{L}/u.test(cell));
  // Shopify's "state" is a status, but another file's is where the reviewer lives.
  if (headerKey(header) === "state")
    return sample.some((cell) => cell.length > 2 && statusOf(cell));
  return sample.length > 0;
}

export function guessColumns(table: Table): Columns {
  const usable = usableHeaders(table);
  const known = (role: Role): string | null =>
    KNOWN_HEADERS[role]
      .flatMap((key) => usable.filter((header) => headerKey(header) === key))
      .find((header) => suits(table, role, header)) ?? null;
  const columns = Object.fromEntries(ROLES.map((role) => [role, known(role)])) as Columns;
  if (columns.text) return columns;
  const [only = null, ...rivals] = proseHeaders(table);
  return { ...columns, text: rivals.length === 0 ? only : null };
}

/** The header that a seller means by `name`, in any letter case. */
export function findHeader(table: Table, name: string): string {
  const usable = usableHeaders(table);
  const isMeant = (header: string): boolean => headerKey(header) === headerKey(name);
  const found = usable.includes(name) ? name : usable.find(isMeant);
  if (found) return found;
  if (table.headers.some(isMeant)) {
    throw new Error(`the column "${name}" identifies reviewers, and is never read`);
  }
  throw new Error(`it has no column "${name}"; its columns are ${usable.join(", ")}`);
}
