import { headerKey } from "./headers.ts";

export type Status = "published" | "unpublished" | "spam";

const WORDS: Record<Status, string> = {
  published:
    "ok published publish approved approve active live visible public accepted true yes y 1",
  unpublished:
    "notyet unpublished notpublished unapproved notapproved disapproved pending hold held draft " +
    "rejected declined hidden inactive private flagged escalated archived deleted removed trash " +
    "posttrashed false no n 0",
  spam: "spam",
};

const STATUSES = new Map(
  Object.entries(WORDS).flatMap(([status, words]) =>
    words.split(" ").map((word) => [word, status as Status]),
  ),
);

/** Undefined for a word that no known exporter uses. */
export function statusOf(cell: string): Status | undefined {
  const number = Number(cell.trim().replace(",", ".") || Number.NaN);
  return STATUSES.get(Number.isNaN(number) ? headerKey(cell) : String(number));
}

/** Whether a flag or an id is there, in any of the ways that files spell its absence. */
export function isSet(cell: string): boolean {
  return Number(cell.replace(",", ".")) !== 0 && !/^(false|no?|na)$/i.test(cell);
}
