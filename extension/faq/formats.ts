import type { Publication } from "./publication.ts";
import { writeCsv } from "./write-csv.ts";
import { writeHtml } from "./write-html.ts";
import { writeJsonLd } from "./write-json-ld.ts";
import { writeMarkdown } from "./write-markdown.ts";

export interface Format {
  name: string;
  mediaType: string;
  write(publication: Publication): string;
}

/** By file extension. */
export const FORMATS = {
  html: { name: "HTML", mediaType: "text/html", write: writeHtml },
  md: { name: "Markdown", mediaType: "text/markdown", write: writeMarkdown },
  csv: { name: "CSV", mediaType: "text/csv", write: writeCsv },
  jsonld: { name: "JSON-LD", mediaType: "application/ld+json", write: writeJsonLd },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
