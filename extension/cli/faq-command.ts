import { basename } from "node:path";
import { findHeader, guessColumns } from "../faq/columns.ts";
import { FORMATS, type FormatName } from "../faq/formats.ts";
import { ROLES, type Role } from "../faq/headers.ts";
import { type Imported, importTable, nameOfFile } from "../faq/import-table.ts";
import { leftOutCaption } from "../faq/left-out.ts";
import { MAX_FILE_MEGABYTES } from "../faq/limits.ts";
import { DRAFT_NOTICE, wholeAnswer } from "../faq/publication.ts";
import { readTable } from "../faq/read-table.ts";
import { type Source, sourceFromText } from "../faq/source.ts";
import { counted } from "../suggest/captions.ts";
import { type Drafted, draftFaqs } from "./faq-drafts.ts";
import { loadGenerator, openModelFolder } from "./load-generator.ts";
import { printable } from "./printable.ts";
import { readInput, readText } from "./read-text.ts";

export interface FaqOptions extends Partial<Record<`${Role}Column`, string>> {
  model: string;
  format: FormatName | "json";
  json?: true;
  listing?: string;
  product?: string;
}

const NO_COLUMN = "none";

const note = (line: string): void => console.error(printable(line));
const productNameOf = (path: string): string =>
  path === "-" ? "product" : nameOfFile(basename(path));

function readExport(path: string, options: FaqOptions): Promise<Imported & { read: string }> {
  return readInput(path, MAX_FILE_MEGABYTES, async (bytes) => {
    const table = await readTable(bytes);
    const columns = guessColumns(table);
    for (const role of ROLES) {
      const chosen = options[`${role}Column`];
      if (chosen) columns[role] = chosen === NO_COLUMN ? null : findHeader(table, chosen);
    }
    const used = ROLES.filter((role) => columns[role]).map((role) => `${role} "${columns[role]}"`);
    return { ...importTable(table, columns, productNameOf(path)), read: used.join(", ") };
  });
}

async function readListing(path: string): Promise<Source> {
  const source = sourceFromText(productNameOf(path), await readText(path), "");
  if (!source.listing) throw new Error(`cannot read ${path}: it is empty`);
  return source;
}

/** Reports on stderr only once nothing more can fail, so that a failure is one line. */
async function gatherSources(
  path: string | undefined,
  options: FaqOptions,
): Promise<Pick<Imported, "sources" | "leftOut"> & { notes: string[] }> {
  const listed = options.listing ? await readListing(options.listing) : undefined;
  if (!path) {
    if (!listed) throw new Error("give a review export, or --listing, or both");
    return { sources: [listed], leftOut: {}, notes: [] };
  }
  const { sources: all, reviewCount, leftOut, read } = await readExport(path, options);
  const reviewed = all.filter(({ reviews }) => reviews.length > 0);
  const sources = reviewed.filter(({ id }) => id === (options.product ?? id));
  if (sources.length === 0) throw new Error(`${path} has no reviews of "${options.product}"`);
  if (listed && sources.length > 1) {
    throw new Error(`${path} has ${sources.length} products; name the listing's with --product`);
  }
  return {
    sources: sources.map((source) => ({ ...source, listing: listed?.listing ?? "" })),
    leftOut,
    notes: [
      `Read ${counted(reviewCount, "review")} of ${counted(reviewed.length, "product")}: ${read}.`,
      `Left out: ${leftOutCaption(leftOut) || "nothing"}.`,
    ],
  };
}

function toJson({ entries, report, ...product }: Drafted): object {
  const faq = entries.map((entry) => ({ ...entry, answer: wholeAnswer(entry) }));
  return { ...product, faq, ...report };
}

function findingsOf({ title, notice, report }: Drafted): string[] {
  const { gaps = [], contradictions = [] } = report ?? {};
  return [
    ...(notice ? [`${title}: ${notice}`] : []),
    ...contradictions.map(({ claim, quotation }) => `Contradicted: "${claim}" by "${quotation}"`),
    ...gaps.map(({ question, buyers }) => `Not in the listing: ${question} (${buyers} buyers)`),
  ];
}

export async function faqCommand(path: string | undefined, options: FaqOptions): Promise<void> {
  const { sources, leftOut, notes } = await gatherSources(path, options);
  const model = await loadGenerator(await openModelFolder(options.model));
  notes.forEach(note);
  const drafts = await draftFaqs(sources, model);

  if (options.json || options.format === "json") {
    const products = drafts.map(toJson);
    console.log(JSON.stringify({ draft: true, notice: DRAFT_NOTICE, leftOut, products }));
    return;
  }
  drafts.flatMap(findingsOf).forEach(note);
  const faqs = drafts.filter(({ entries }) => entries.length > 0);
  process.stdout.write(FORMATS[options.format].write({ faqs, isDraft: true }));
}
