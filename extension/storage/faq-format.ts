import * as z from "zod/mini";
import { ENTRY_STATUSES, type Entry, type Faq, type Findings, type Material } from "../faq/faq.ts";
import { STANCES } from "../model/stance.ts";
import { PASSAGE_KINDS } from "../text/passage.ts";

/** Stamped on every stored part and on backups. A change of shape adds a step to `MIGRATIONS`. */
export const FORMAT_VERSION = 1;
export const BACKUP_FORMAT = "good-question-backup";

interface Parts {
  faq: Faq;
  material: Material;
  findings: Findings;
}
export type PartName = keyof Parts;

export interface Stamped {
  version: number;
  value: unknown;
}

/** The step at each version turns a part of that version into one of the next. */
const MIGRATIONS: Record<number, (name: PartName, value: unknown) => unknown> = {};

export class NewerFormat extends Error {
  constructor() {
    super("it was saved by a newer release; update Good Question");
  }
}

const passage = { kind: z.enum(PASSAGE_KINDS), text: z.string(), rating: z.optional(z.number()) };

const entry: z.ZodMiniType<Entry> = z.object({
  id: z.string(),
  question: z.string(),
  suggestedAs: z.nullable(z.string()),
  answer: z.nullable(z.string()),
  quotation: z.nullable(z.string()),
  status: z.enum(ENTRY_STATUSES),
  mergedQuestions: z.array(z.string()),
  setAside: z.array(z.string()),
  isTouched: z.boolean(),
});

const faq: z.ZodMiniType<Faq> = z.pipe(
  z.object({
    id: z.string(),
    title: z.string(),
    listing: z.string(),
    reviewCount: z.int(),
    revision: z.string(),
    drafted: z.nullable(z.object({ revision: z.string(), listing: z.string() })),
    entries: z.array(z.unknown()),
    unreadable: z.array(z.unknown()),
  }),
  z.transform((stored) => {
    const read = stored.entries.map((value) => entry.safeParse(value).data);
    return {
      ...stored,
      entries: read.filter((one) => one !== undefined),
      unreadable: [...stored.unreadable, ...stored.entries.filter((_, at) => !read[at])],
    };
  }),
);

const quote = z.object({
  ...passage,
  passage: z.int(),
  start: z.int(),
  end: z.int(),
  stance: z.nullable(z.enum(STANCES)),
  confidence: z.number(),
});

const SCHEMAS: { [Name in PartName]: z.ZodMiniType<Parts[Name]> } = {
  faq,
  material: z.object({ reviews: z.array(z.object(passage)), listing: z.string() }),
  findings: z.array(z.object({ question: z.string(), evidence: z.array(quote) })),
};

const stamped = z.object({ version: z.int(), value: z.unknown() });

export function stamp(value: unknown): Stamped {
  return { version: FORMAT_VERSION, value };
}

export function isNewer(stored: unknown): boolean {
  return (stamped.safeParse(stored).data?.version ?? 0) > FORMAT_VERSION;
}

/** A part in today's shape. Undefined if it is missing, damaged or newer than this release. */
export function readPart<Name extends PartName>(
  name: Name,
  stored: unknown,
): Parts[Name] | undefined {
  const found = stamped.safeParse(stored).data;
  if (!found || found.version < 1 || found.version > FORMAT_VERSION) return undefined;
  let { value } = found;
  for (let version = found.version; version < FORMAT_VERSION; version++) {
    value = MIGRATIONS[version]?.(name, value);
  }
  return SCHEMAS[name].safeParse(value).data;
}
