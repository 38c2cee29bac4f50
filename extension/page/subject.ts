import { findTag, labelOf } from "./boxes.ts";
import { Hint } from "./hints.ts";
import { namesAgree, shareIn, wordsOf } from "./names.ts";
import type { Box, Outline } from "./outline.ts";
import { idOfAddress, parseAddress } from "./product-id.ts";

/** What the page is about now. Data that describes anything else is stale or another product's. */
export interface Subject {
  /** The main heading, if the page has one. */
  heading: Box | undefined;
  /** The heading's words, or "". */
  name: string;
  documentTitle: string;
  url: URL | undefined;
  canonical: URL | undefined;
  idPattern: RegExp | undefined;
}

const MAX_HEADINGS = 30;
const MAX_HEADING_LENGTH = 400;
const REVIEWS_OF = /^(?:(?:customer|product|all) )?reviews?(?: (?:for|of)|:) /i;

/** Pages have many `h1`s: logos, dialogs, sections. The main one is most like the tab's title. */
function mainHeading(outline: Outline, documentTitle: string): Box | undefined {
  const all = outline.boxes.filter(
    ({ hints, length }) => hints & Hint.heading && length > 0 && length <= MAX_HEADING_LENGTH,
  );
  const ofTag = (tag: string): Box[] => all.filter((box) => box.tag === tag).slice(0, MAX_HEADINGS);
  const best = (headings: Box[], minShare: number): Box | undefined => {
    const scored = headings.flatMap((box) => {
      const label = labelOf(outline, box);
      const share = shareIn(label, documentTitle);
      const isLogo =
        /logo/i.test(box.className) ||
        outline.runs[box.from]?.inside === (Hint.heading | Hint.link);
      const score = isLogo ? share / 10 - 0.1 : share * Math.min(wordsOf(label).length, 12);
      return share >= minShare ? [{ box, score }] : [];
    });
    return scored.sort((one, other) => other.score - one.score)[0]?.box;
  };
  return best(ofTag("h1"), 0) ?? best(["h2", "h3", "h4", "h5"].flatMap(ofTag), 1);
}

export function subjectOf(
  document: Document,
  outline: Outline,
  known: { url?: URL; heading?: Box; idPattern?: RegExp },
): Subject {
  const documentTitle = document.querySelector("title")?.textContent.trim() ?? "";
  const heading = known.heading ?? mainHeading(outline, documentTitle);
  const link = findTag(outline, "link", '[rel="canonical"]')?.getAttribute("href");
  return {
    heading,
    name: heading ? labelOf(outline, heading).replace(REVIEWS_OF, "") : "",
    documentTitle,
    url: known.url,
    canonical: parseAddress(link, known.url),
    idPattern: known.idPattern,
  };
}

export function isOwnName({ name: own, documentTitle }: Subject, name: string): boolean {
  if (!own || namesAgree(own, name)) return true;
  // The title adds the brand, and is known to be fresh while it holds the heading.
  return shareIn(own, documentTitle) === 1 && shareIn(name, documentTitle) === 1;
}

/**
 * "sibling" is another address of the same form. One of another form may be an alias of this page.
 */
export function compareAddress(
  { url, idPattern }: Subject,
  address: string | null | undefined,
): "same" | "sibling" | "unknown" {
  const other = parseAddress(address, url);
  if (!url || !other) return "unknown";
  // Data names its parts by fragments, as in "#product".
  if (!/[/=\d]/.test(other.hash)) other.hash = "";
  const [own, its] = [idOfAddress(url, idPattern), idOfAddress(other, idPattern)];
  if (!own || !its) return "unknown";
  if (own === its) return "same";
  const [ownNumbers, itsNumbers] = [own, its].map((id) => id.match(/\d{6,}/g)?.join());
  if (ownNumbers && ownNumbers === itsNumbers) return "unknown";
  const formOf = (id: string): string => id.replace(/[^/?#&]/g, "");
  const folderOf = ({ pathname }: URL): string => /^\/[^/]+(?=\/.)/.exec(pathname)?.[0] ?? "";
  return formOf(own) === formOf(its) && folderOf(url) === folderOf(other) ? "sibling" : "unknown";
}

/** Whether data in the head, which gives this name and these addresses, describes the subject. */
export function describesSubject(subject: Subject, name: string, addresses: string[]): boolean {
  const verdicts = addresses.map((address) => compareAddress(subject, address));
  if (verdicts.includes("same")) return !name || !subject.name || shareIn(name, subject.name) > 0;
  if (verdicts.includes("sibling")) return false;
  if (name && subject.name && wordsOf(name).join() === wordsOf(subject.name).join()) return true;
  if (compareAddress(subject, subject.canonical?.href) === "sibling") return false;
  return !name || isOwnName(subject, name);
}
