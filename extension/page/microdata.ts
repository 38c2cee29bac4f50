import { elementText } from "./element-text.ts";
import { ELEMENT, type Item } from "./schema-item.ts";

/** Read only when asked for, since a property's element can be most of the page. */
function lazyValue(element: Element): Item {
  const given = element.getAttribute("content") ?? element.getAttribute("datetime");
  return {
    get "@value"(): string {
      return given ?? elementText(element);
    },
    [ELEMENT]: given === null ? element : undefined,
  };
}

/** The top-level items of a page's microdata. */
export function microdataItems(document: Document): Item[] {
  const scopes = new Map<Element, Item>();
  const topLevel: Item[] = [];
  // Document order, so that a scope is known before its properties.
  for (const element of document.querySelectorAll("[itemscope], [itemprop]")) {
    const isScope = element.hasAttribute("itemscope");
    const value: Item = isScope
      ? Object.assign(Object.create(null), {
          "@type": element.getAttribute("itemtype")?.split(" "),
        })
      : lazyValue(element);
    if (isScope) scopes.set(element, value);

    const scope = element.parentElement?.closest("[itemscope]");
    const owner = scope && scopes.get(scope);
    const properties = element.getAttribute("itemprop")?.match(/\S+/g);
    if (!owner || !properties) {
      if (isScope) topLevel.push(value);
      continue;
    }
    for (const property of properties) {
      owner[property] ??= [];
      (owner[property] as Item[]).push(value);
    }
  }
  return topLevel;
}
