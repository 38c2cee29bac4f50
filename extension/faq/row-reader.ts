import type { Columns } from "./columns.ts";
import { isGarbled, withMarksRestored } from "./garbled.ts";
import {
  HIDING_HEADERS,
  headerKey,
  isIdentityHeader,
  KNOWN_HEADERS,
  PARENT_HEADERS,
  SPAM_HEADERS,
  TYPE_HEADERS,
} from "./headers.ts";
import type { Reason } from "./left-out.ts";
import { maskContactDetails } from "./mask.ts";
import { plainText } from "./plain-text.ts";
import { isSet, statusOf } from "./status.ts";
import type { Row } from "./table.ts";

/** All that is taken from a row. Nothing else of a file outlives the import. */
export interface ReadRow {
  product: string;
  title: string;
  text: string;
  rating: number | undefined;
  /** Why it is no review to use. */
  fault: Reason | undefined;
}

const NOT_A_REVIEW = /^(reply|response|order.?note|pingback|trackback|question)$/i;
const NO_VALUE = /^(null|none|nan|n\/a|#n\/a|undefined|-|\\N)$/i;
const FULL_NAME = /^\p{Lu}\S+ .*\p{L}/u;

function ratingOf(cell: string): number | undefined {
  const rating =
    Number.parseFloat(cell.normalize("NFKC").replace(",", ".")) || cell.match(/[★⭐]/g)?.length;
  return rating && rating > 0 ? rating : undefined;
}

/** Makes the function that reads each row under `headers`. */
export function rowReader(headers: readonly string[], columns: Columns): (row: Row) => ReadRow {
  const where = (test: (header: string) => boolean): number[] =>
    [...headers.keys()].filter((at) => test(headers[at] as string));
  const among = (keys: string[]): number[] => where((header) => keys.includes(headerKey(header)));
  const hiding = among(HIDING_HEADERS);
  const spam = among(SPAM_HEADERS);
  const parents = among(PARENT_HEADERS);
  const types = among(TYPE_HEADERS);
  const names = where((header) => isIdentityHeader(header) && /name|author/i.test(header));
  // Judge.me can have both "curated" and "published", and either may rule a review out.
  const statuses = columns.status
    ? among(KNOWN_HEADERS.status.filter((key) => key !== "state"))
    : [];

  return ({ number, cells }) => {
    const cell = (at: number): string => {
      const value = cells[at]?.trim() ?? "";
      return NO_VALUE.test(value) ? "" : value;
    };
    const role = (header: string | null): string => (header ? cell(headers.indexOf(header)) : "");
    const fullNames = names.map(cell).filter((name) => FULL_NAME.test(name));
    const prose = (header: string | null): string =>
      plainText(withMarksRestored(role(header))).normalize();
    const title = prose(columns.title).replaceAll("\n", " ");
    const text = maskContactDetails(prose(columns.text), fullNames);

    const faultOf = (): Reason | undefined => {
      const status = role(columns.status);
      if (status && !statusOf(status)) {
        throw new Error(
          `row ${number} has the unknown status "${maskContactDetails(status).slice(0, 40)}" in ` +
            `"${columns.status}"; change it to published or unpublished, or use no status column`,
        );
      }
      const found = [status, ...statuses.map(cell)].map(statusOf);
      if (found.includes("spam") || spam.map(cell).some(isSet)) return "spam";
      if (found.includes("unpublished") || hiding.map(cell).some(isSet)) return "unpublished";
      const isReply = types.some((at) => NOT_A_REVIEW.test(cell(at)));
      if (isReply || parents.map(cell).some(isSet)) return "reply";
      if (!/\p{L}/u.test(text)) return "empty";
      return isGarbled(text) ? "garbled" : undefined;
    };

    const product = role(columns.product).replace(/^(\d+)\.0$/, "$1");
    if (/^\d[.,]\d+E\+\d+$/i.test(product)) {
      throw new Error(
        `row ${number} has the product id ${product}, which a spreadsheet has rounded; ` +
          "use the original export, or another product column",
      );
    }
    return { product, title, text, rating: ratingOf(role(columns.rating)), fault: faultOf() };
  };
}
