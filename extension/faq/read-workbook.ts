import { unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { headerKey, headerScore } from "./headers.ts";
import { checkRowCount, MAX_UNPACKED_MEGABYTES } from "./limits.ts";
import { HEADER_REACH, type Table, tableOf } from "./table.ts";

interface Sheet {
  name: string;
  grid: string[][];
}

const DAMAGED = "it is a damaged workbook; save it again as .xlsx or CSV";

/**
 * The workbook's XML in an uncompressed zip. The reader would inflate it in a worker made from a
 * blob, which an extension may not start, and without a limit.
 */
function unpacked(bytes: Uint8Array): ArrayBuffer {
  let size = 0;
  const fits = (): boolean => size <= MAX_UNPACKED_MEGABYTES * 1e6;
  let files: Record<string, Uint8Array>;
  try {
    files = unzipSync(bytes, {
      filter({ name, originalSize }): boolean {
        if (!/\.(xml|rels)$/.test(name)) return false;
        size += originalSize;
        return fits();
      },
    });
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
  if (!fits()) throw new Error(`it unpacks to over ${MAX_UNPACKED_MEGABYTES} MB; save it as CSV`);
  if (!files["xl/workbook.xml"]) {
    throw new Error("it is an archive but no .xlsx workbook; unpack it, or save it as CSV");
  }
  return zipSync(files, { level: 0 }).buffer as ArrayBuffer;
}

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  const sheets = await readExcelFile(unpacked(bytes)).catch((cause) => {
    throw new Error(DAMAGED, { cause });
  });
  return sheets
    .map(({ sheet, data }) => ({
      name: sheet,
      grid: data.map((row) => row.map((cell) => String(cell ?? ""))),
    }))
    .filter(({ grid }) => grid.some((row) => row.some(Boolean)));
}

/** Reads the sheets that hold reviews as one table, and passes over covers and notes. */
export async function readWorkbook(bytes: Uint8Array): Promise<Table> {
  const sheets = await sheetsOf(bytes);
  const scores = sheets.map(({ grid }) =>
    Math.max(0, ...grid.slice(0, HEADER_REACH).map(headerScore)),
  );
  const needed = Math.min(2, Math.max(0, ...scores));
  const chosen = sheets.filter((_, at) => (scores[at] as number) >= needed);
  const [first, ...others] = chosen.map(({ grid }) => tableOf(grid));
  if (!first) throw new Error("it is empty");

  const layoutOf = ({ headers }: Table): string => headers.map(headerKey).join();
  if (others.some((table) => layoutOf(table) !== layoutOf(first))) {
    const names = chosen.map(({ name }) => `"${name}"`).join(", ");
    throw new Error(`its sheets ${names} have different columns; save the reviews' sheet alone`);
  }
  const rows = [first, ...others].flatMap((table) => table.rows);
  checkRowCount(rows.length);
  return { headers: first.headers, rows };
}
