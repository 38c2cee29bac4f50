import { stemsOf } from "../text/stems.ts";

/** What every product has, and so needs no mention. */
const OF_ANY_PRODUCT = new Set(
  stemsOf(
    "price money value quality size sizing fit length width color material fabric sound picture " +
      "photo image dimensions weight box package packaging instructions product same right " +
      "good long lot little few strong",
  ),
);
const NAMED_THING = /\b(?:the|(?:with|have|fit|need|for|on|in) an?) (\p{L}+)/giu;

/** Tells whether the parts and things that a question names are all mentioned in `texts`. */
export function mentionTest(texts: Iterable<string>): (question: string) => boolean {
  const mentioned = new Set(OF_ANY_PRODUCT);
  for (const text of texts) for (const stem of stemsOf(text)) mentioned.add(stem);
  return (question) =>
    Array.from(question.matchAll(NAMED_THING), ([, thing = ""]) => stemsOf(thing))
      .flat()
      .every((stem) => mentioned.has(stem));
}
