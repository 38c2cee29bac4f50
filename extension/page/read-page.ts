import type { Passage } from "../text/passage.ts";
import { readSchema } from "./read-schema.ts";
import { readShop } from "./read-shop.ts";
import type { Found, Reading } from "./reading.ts";
import { SHOP_RULES } from "./shop-rules.ts";

export const MAX_PASSAGE_LENGTH = 20_000;
export const MAX_PAGE_LENGTH = 250_000;

/** Drops empty passages, second copies, and what lies past the limits. */
function distinct(found: Found[]): Found[] {
  const kept = new Map<string, Found>();
  let room = MAX_PAGE_LENGTH;
  for (const passage of found) {
    const text = passage.text.slice(0, MAX_PASSAGE_LENGTH);
    const key = text.replace(/\s/g, "");
    const twin = kept.get(key);
    if (twin) twin.element ??= passage.element;
    else if (text && text.length <= room) {
      kept.set(key, { ...passage, text });
      room -= text.length;
    }
  }
  return [...kept.values()];
}

/** Reads a product page without changing it. Null for any other page. */
export function readPage(document: Document): Reading | null {
  const byRule = SHOP_RULES.map((rule) => readShop(document, rule));
  const readings = [...byRule, readSchema(document)].filter((reading) => reading !== null);
  const [first] = readings;
  return first ? { ...first, found: distinct(readings.flatMap(({ found }) => found)) } : null;
}

export function passagesOf(reading: Reading | null): Passage[] {
  return (reading?.found ?? []).map(({ element: _, ...passage }) => passage);
}
