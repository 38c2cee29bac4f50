import type { Entry, EntryFields, Faq } from "./faq.ts";

export type Details = Pick<Faq, "title" | "listing">;

export interface EntryChange {
  /** The entry as the seller saw it. */
  seen: Entry;
  to: Partial<EntryFields>;
  /** Applied only where the entry still follows its draft. */
  pin?: Pick<EntryFields, "answer" | "quotation">;
}

/**
 * One action of the seller. It names only the fields that it changes, so it can be applied to an
 * FAQ that another tab or an import has changed meanwhile.
 */
export interface Edit {
  /** Completes "Undo …". */
  label: string;
  changes?: EntryChange[];
  /** Puts an entry before another, or last for null. */
  move?: { id: string; before: string | null; wasBefore: string | null };
  details?: { seen: Partial<Details>; to: Partial<Details> };
  /** Shared by the keystrokes in one field, which are undone together. */
  typingIn?: string;
}

function changed(entry: Entry, { seen, to, pin }: EntryChange): Entry {
  const overwritten = (["question", "answer"] as const)
    .filter((field) => entry.isTouched && field in to)
    .filter((field) => entry[field] !== seen[field] && entry[field] !== to[field])
    .flatMap((field) => entry[field] || []);
  const pinned = pin && {
    answer: entry.answer ?? pin.answer,
    quotation: entry.quotation ?? pin.quotation,
  };
  const next = { ...entry, ...pinned, ...to, isTouched: true };
  return { ...next, setAside: [...new Set([...next.setAside, ...overwritten])] };
}

function moved(entries: Entry[], { id, before }: NonNullable<Edit["move"]>): Entry[] {
  const entry = entries.find((one) => one.id === id);
  const others = entries.filter((one) => one !== entry);
  const at = before === null ? others.length : others.findIndex((one) => one.id === before);
  return entry && at >= 0 ? others.toSpliced(at, 0, { ...entry, isTouched: true }) : entries;
}

/** Lines that another tab has added to the listing are kept at its end. */
function detailed({ listing }: Faq, { seen, to }: NonNullable<Edit["details"]>): Partial<Details> {
  if (to.listing === undefined || listing === seen.listing) return to;
  const known = new Set(`${seen.listing}\n${to.listing}\n`.split("\n"));
  const theirs = listing.split("\n").filter((line) => !known.has(line));
  return { ...to, listing: [to.listing, ...theirs].join("\n") };
}

export function applyEdit(faq: Faq, { changes = [], move, details }: Edit): Faq {
  let { entries } = faq;
  for (const change of changes) {
    const at = entries.findIndex(({ id }) => id === change.seen.id);
    // It is new, or an import dropped it as untouched while this edit was on its way.
    entries =
      at < 0
        ? [...entries, changed(change.seen, change)]
        : entries.with(at, changed(entries[at] as Entry, change));
  }
  return {
    ...faq,
    ...(details && detailed(faq, details)),
    entries: move ? moved(entries, move) : entries,
  };
}

function reversed(change: EntryChange): EntryChange {
  const { seen, to, pin = {} } = change;
  const pinned = Object.keys(pin).filter((field) => seen[field as keyof EntryFields] === null);
  const fields = [...Object.keys(to), ...pinned] as (keyof EntryFields)[];
  return {
    seen: changed(seen, change),
    to: Object.fromEntries(fields.map((field) => [field, seen[field]])),
  };
}

/** The edit that undoes `edit`. */
export function inverseOf({ label, changes, move, details }: Edit): Edit {
  return {
    label,
    changes: changes?.map(reversed),
    move: move && { id: move.id, before: move.wasBefore, wasBefore: move.before },
    details: details && { seen: details.to, to: details.seen },
  };
}

/** Two runs of typing in one field, as one edit. */
export function joinTyping(first: Edit, next: Edit): Edit {
  return {
    ...first,
    changes: first.changes?.map((change, at) => ({
      ...change,
      to: { ...change.to, ...next.changes?.[at]?.to },
    })),
    details: first.details && { ...first.details, ...(next.details && { to: next.details.to }) },
  };
}
