/** A schema.org item in JSON-LD's shape, whichever syntax it came from. */
export type Item = Record<string, unknown>;

/** The key under which a microdata value keeps its element. JSON cannot forge a symbol. */
export const ELEMENT: unique symbol = Symbol("element");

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
