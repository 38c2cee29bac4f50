import { runsIn } from "./boxes.ts";
import { writtenText } from "./card-body.ts";
import type { Box, Outline } from "./outline.ts";
import { BOX, type Item } from "./schema-item.ts";

/** Read only when asked for, since a property's element can be most of the page. */
function lazyValue(outline: Outline, box: Box): Item {
  const { element, tag } = box;
  const given =
    element.getAttribute(tag === "link" ? "href" : "content") ?? element.getAttribute("datetime");
  if (given !== null) return { "@value": given };
  return {
    get "@value"(): string {
      return writtenText(runsIn(outline, box));
    },
    [BOX]: box,
  };
}

/** The top-level items of a page's microdata. */
export function microdataItems(outline: Outline): Item[] {
  const scopes: (Item | undefined)[] = [];
  const topLevel: Item[] = [];
  for (const box of outline.boxes) {
    const owner = box.parent && scopes[box.parent.index];
    const { element, isLabelled } = box;
    const scope: Item | undefined =
      isLabelled && element.hasAttribute("itemscope")
        ? Object.assign(Object.create(null), {
            "@type": element.getAttribute("itemtype")?.split(" "),
            [BOX]: box,
          })
        : undefined;
    scopes.push(scope ?? owner);

    const properties = isLabelled && element.getAttribute("itemprop")?.match(/[^\s@]+/g);
    if (owner && properties) {
      for (const property of properties) {
        owner[property] ??= [];
        (owner[property] as Item[]).push(scope ?? lazyValue(outline, box));
      }
    } else if (scope) topLevel.push(scope);
  }
  return topLevel;
}
