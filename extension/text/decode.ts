import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { chardet } from "jschardet";

/** How English text gets saved. Given more to choose from, the detector errs on short input. */
const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

/** The text of a file's bytes. A byte-order mark overrules the detector. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  const text = legacyHookDecode(bytes, encoding?.replace(/-(?=[lb]e$)/i, "") ?? "utf-8");
  if (text.includes("\0")) throw new Error("it is not a text file");
  return text;
}
