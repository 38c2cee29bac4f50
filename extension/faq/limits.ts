export const MAX_FILE_MEGABYTES = 200;
export const MAX_ROWS = 250_000;
/** A workbook is a zip, and its XML is held in memory whole. */
export const MAX_UNPACKED_MEGABYTES = 400;
/** Fewer reviews than this say little about what buyers in general find. */
export const ENOUGH_REVIEWS = 5;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_MEGABYTES * 1e6) throw new Error(`it is over ${MAX_FILE_MEGABYTES} MB`);
}

export function checkRowCount(rows: number): void {
  if (rows > MAX_ROWS) {
    throw new Error(`it has over ${MAX_ROWS.toLocaleString("en")} rows; split it by product`);
  }
}
