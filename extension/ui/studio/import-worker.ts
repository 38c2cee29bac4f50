import { expose } from "comlink";
import { type Columns, guessColumns, usableHeaders } from "../../faq/columns.ts";
import { importTable } from "../../faq/import-table.ts";
import type { LeftOut } from "../../faq/left-out.ts";
import { checkFileSize } from "../../faq/limits.ts";
import { readTable } from "../../faq/read-table.ts";
import type { Table } from "../../faq/table.ts";
import { saveSources } from "../../storage/faq-import.ts";
import { type Backup, isBackup, readBackup, restoreBackup } from "../../storage/faq-restore.ts";
import { causeOf } from "./cause.ts";

export type Opened =
  | { kind: "export"; headers: string[]; columns: Columns }
  | ({ kind: "backup"; productCount: number } & Omit<Backup, "projects">);

/** What an import with some choice of columns would bring in. */
export interface Preview {
  reviewCount: number;
  leftOut: LeftOut;
  productIds: string[];
  samples: { title: string; text: string; rating: number | undefined }[];
}

const SAMPLE_COUNT = 3;

// The file's other columns never leave this worker, and end with it.
let table: Table;
let backup: Backup;

/** Only a plain error's message survives the way to the page. */
function rethrow(error: unknown): never {
  throw new Error(causeOf(error));
}

const importer = {
  async open(file: File): Promise<Opened> {
    if (await isBackup(file)) {
      backup = await readBackup(file);
      const { projects, ...damage } = backup;
      return { kind: "backup", productCount: projects.length, ...damage };
    }
    checkFileSize(file.size);
    table = await readTable(new Uint8Array(await file.arrayBuffer()));
    return { kind: "export", headers: usableHeaders(table), columns: guessColumns(table) };
  },

  preview(columns: Columns, name: string): Preview {
    const { sources, reviewCount, leftOut } = importTable(table, columns, name);
    const reviewed = sources.filter(({ reviews }) => reviews.length > 0);
    const perProduct = Math.ceil(SAMPLE_COUNT / reviewed.length);
    const samples = reviewed
      .flatMap(({ title, reviews }) =>
        reviews.slice(0, perProduct).map(({ text, rating }) => ({ title, text, rating })),
      )
      .slice(0, SAMPLE_COUNT);
    return { reviewCount, leftOut, productIds: reviewed.map(({ id }) => id), samples };
  },

  save: (columns: Columns, name: string): Promise<string[]> =>
    saveSources(importTable(table, columns, name).sources).catch(rethrow),

  restore: (): Promise<string[]> => restoreBackup(backup).catch(rethrow),
};

export type Importer = typeof importer;

expose(importer);
