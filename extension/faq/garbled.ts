import { legacyHookDecode } from "@exodus/bytes/encoding.js";

/** How common marks read once a spreadsheet has opened UTF-8 as a Windows or Mac encoding. */
const MISREADINGS = new Map(
  ["windows-1252", "macintosh"].flatMap((encoding) =>
    Array.from("’‘“”–—…£€°é", (mark) => {
      return [legacyHookDecode(new TextEncoder().encode(mark), encoding), mark] as const;
    }),
  ),
);
const MISREADING = new RegExp([...MISREADINGS.keys()].join("|"), "g");
const GARBLED = /\uFFFD|â€|‚Ä|ðŸ|\uF8FFü|[ÃÂ][\u00A1-\u00BF]/;

/** Shops' own databases hold such text, in exports that are otherwise sound. */
export function withMarksRestored(text: string): string {
  return text.replace(MISREADING, (misread) => MISREADINGS.get(misread) as string);
}

export function isGarbled(text: string): boolean {
  return GARBLED.test(text);
}
