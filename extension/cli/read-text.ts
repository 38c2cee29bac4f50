import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { decodeText } from "../text/decode.ts";

const MAX_TEXT_MEGABYTES = 50;

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
};

async function readBytes(path: string, maxMegabytes: number): Promise<Uint8Array> {
  const checkSize = (bytes: number): void => {
    if (bytes > maxMegabytes * 1e6) throw new Error(`it is over ${maxMegabytes} MB`);
  };
  if (path !== "-") checkSize((await stat(path)).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** What `parse` makes of a file, or of stdin for "-". Any failure names the file. */
export async function readInput<Content>(
  path: string,
  maxMegabytes: number,
  parse: (bytes: Uint8Array) => Content | Promise<Content>,
): Promise<Content> {
  try {
    return await parse(await readBytes(path, maxMegabytes));
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    throw new Error(`cannot read ${path}: ${REASONS[code] ?? message}`, { cause });
  }
}

export function readText(path: string): Promise<string> {
  return readInput(path, MAX_TEXT_MEGABYTES, decodeText);
}
