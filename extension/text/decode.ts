import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { chardet } from "jschardet";

/** How English text gets saved. Given more to choose from, the detector errs on short input. */
const ENCODINGS = ["utf-8", "utf-16", "windows-1252"];

/** The text of a file's bytes. A byte-order mark overrules the detector. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  const text = legacyHookDecode(bytes, encoding ?? "utf-8");
  if (text.includes("\0")) {
    throw new Error("it has NUL characters, so it is not a text file or needs saving as UTF-8");
  }
  return text;
}
