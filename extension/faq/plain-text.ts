import { Parser } from "htmlparser2";
import { tidy } from "../text/passage.ts";

const BLOCKS = "p div br hr li ul ol dl dt dd table tr td th h[1-6] blockquote pre section article";
const UNSEEN = "script style template iframe svg video noscript";
const INLINE =
  "a b i u s em strong span font small big sub sup code mark del ins strike img wbr center " +
  "tbody thead figure figcaption html body meta link input button label o:p";

const anyOf = (names: string): string => `(?:${names.replaceAll(" ", "|")})`;
const BREAKS_LINE = new RegExp(`^${anyOf(BLOCKS)}$`);
const IS_UNSEEN = new RegExp(`^${anyOf(UNSEEN)}$`);
const TAG = `/?${anyOf(`${BLOCKS} ${UNSEEN} ${INLINE}`)}(?:\\s*/?|\\s[^<>=]{1,200}=[^<>]{0,5000})>`;
/** A buyer's "<3" or "size<medium", from which a parser would swallow the rest of the review. */
const NOT_A_TAG = new RegExp(`<(?!${TAG}|!--)`, "gi");

/** The words of a cell that may hold HTML. */
export function plainText(saved: string): string {
  const cell = saved.normalize();
  if (!/[<&]/.test(cell)) return tidy(cell);
  const parts: string[] = [];
  let unseenDepth = 0;
  const atTag = (name: string, step: number): void => {
    if (IS_UNSEEN.test(name)) unseenDepth += step;
    if (BREAKS_LINE.test(name)) parts.push("\n");
  };
  new Parser({
    onopentag: (name) => atTag(name, 1),
    onclosetag: (name) => atTag(name, -1),
    ontext: (text) => unseenDepth === 0 && parts.push(text),
  }).end(cell.replace(NOT_A_TAG, "&lt;"));
  return tidy(parts.join(""));
}
