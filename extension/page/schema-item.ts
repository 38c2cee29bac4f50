import { decodeHTML } from "entities/decode";
import { tidy } from "../text/passage.ts";
import { MAX_PASSAGE_LENGTH } from "./limits.ts";
import type { Box } from "./outline.ts";

/** A schema.org item in JSON-LD's shape, whichever syntax it came from. */
export type Item = Record<string, unknown>;

/** The key under which a microdata value keeps its box. JSON cannot forge a symbol. */
export const BOX: unique symbol = Symbol("box");

const BLOCK_TAG = /<\/?(?:br|p|div|li|ul|ol|h\d)\b[^<>]*>/gi;
const INLINE_TAG = /<\/?(?:a|b|i|u|em|strong|span|font|img)\b[^<>]*>/gi;

export function isItem(value: unknown): value is Item {
  return typeof value === "object" && value !== null;
}

/** A property's values, be there none, one or many. */
export function values(item: Item, ...properties: string[]): unknown[] {
  return properties.flatMap((property) => [item[property] ?? []].flat(3));
}

export function items(item: Item, ...properties: string[]): Item[] {
  return values(item, ...properties).filter(isItem);
}

/** @param pattern matches the type's name without its vocabulary, as in "Product" */
export function hasType(item: Item, pattern: RegExp): boolean {
  return values(item, "@type").some(
    (type) => typeof type === "string" && pattern.test(type.split(/[/:]/).at(-1) ?? ""),
  );
}

export function boxOf(value: unknown): Box | undefined {
  return isItem(value) ? Reflect.get(value, BOX) : undefined;
}

/** Shops put HTML in JSON strings, which is undone. */
export function plainText(html: string): string {
  const text = decodeHTML(html.slice(0, 2 * MAX_PASSAGE_LENGTH));
  return tidy(text.replace(BLOCK_TAG, "\n").replace(INLINE_TAG, ""));
}

/** The first of `properties` that has text. */
export function propertyOf(item: Item, ...properties: string[]): { text: string; box?: Box } {
  for (const value of values(item, ...properties)) {
    const box = boxOf(value);
    const raw = isItem(value) ? value["@value"] : value;
    if (typeof raw !== "string" && typeof raw !== "number") continue;
    const text = box ? String(raw) : plainText(String(raw));
    if (text) return { text, box };
  }
  return { text: "" };
}

export const stringOf = (item: Item, ...properties: string[]): string =>
  propertyOf(item, ...properties).text;
