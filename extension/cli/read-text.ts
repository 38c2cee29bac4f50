import { createReadStream } from "node:fs";
import { decodeBuffer } from "encoding-sniffer";
import { chardet } from "jschardet";

const MAX_INPUT_MEGABYTES = 50;
/** How English text gets saved. Given more to choose from, the detector errs on short input. */
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "windows-1252"];

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
};

async function readBytes(path: string): Promise<Buffer> {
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

/** The text of a file, or of stdin for "-". */
export async function readText(path: string): Promise<string> {
  const bytes = await readBytes(path);
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  const text = decodeBuffer(bytes, { userEncoding: encoding ?? "utf-8" });
  if (text.includes("\0")) throw new Error(`cannot read ${path}: it is not a text file`);
  return text;
}
