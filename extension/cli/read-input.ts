import { createReadStream } from "node:fs";

export const MAX_INPUT_MEGABYTES = 50;

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
};

/** The bytes of a file, or of stdin for "-". */
export async function readInput(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MAX_INPUT_MEGABYTES * 1e6) throw new Error(`it is over ${MAX_INPUT_MEGABYTES} MB`);
      chunks.push(chunk);
    }
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    throw new Error(`cannot read ${path}: ${REASONS[code] ?? message}`, { cause });
  }
  return Buffer.concat(chunks);
}

/** Refuses what is plainly not text, such as an archive or a spreadsheet. */
export function requireText(text: string, path: string): string {
  if (text.includes("\0")) throw new Error(`cannot read ${path}: it is not a text file`);
  return text;
}
