import type { Sighting } from "./reading.ts";

const anyOf = (...phrases: string[]): RegExp => new RegExp(`\\b(?:${phrases.join("|")})\\b`, "i");

/** Sentences that would stand as well on any other product's page. */
const OF_THE_SHOP = anyOf(
  // Promotions
  String.raw`cashback|coupon (?:code|offer)|while (?:supplies|stocks) last|(?:promo|discount) code|use code|(?:bank|combo) offer|sale ends|\d+% off|buy \d+.{0,12} (?:save|get)|interest-free`,
  // Delivery and returns
  String.raw`free (?:\w+ )?(?:shipping|delivery|returns)|we (?:ship|dispatch|deliver to)|(?:ships?|shipped|dispatched|delivered) (?:with)?in [\d–-]+ \w* ?(?:hours|days)|(?:shipping|delivery) (?:costs?|rates|fees?|charges)|(?:returns?|refund|privacy|cookie) policy|\d+[- ]days? (?:\w+ )?returns|at checkout`,
  // Cookies and signing up
  "(?:we|site|website) uses? cookies|(?:our|the) (?:newsletter|mailing list)|sign (?:up|in) (?:and|for|to) (?:get|save|receive|see|our)|follow us",
  // Pointers to elsewhere
  String.raw`click (?:here|on the \w+ tab)|(?:contact|call|email) (?:us|our)|(?:acrobat|adobe)\W+(?:reader|web ?site)`,
  // Disclaimers
  "assumes (?:all|no) (?:responsibility|liability)|(?:accurate|accuracy of).{0,20} (?:product )?information|our disclaimer|may vary by store",
);
const SHOP_QUESTION = anyOf(
  "do you (?:ship|deliver)|(?:shipping|delivery) (?:takes?|costs?|times?|options)|(?:returns?|refund) policy|(?:track|cancel|change|where is|when will) (?:my|an) order|payment (?:methods|options)|can i (?:return|pay)",
  "^(?:(?:still )?have |got )?(?:an?y? |more )?questions?(?= about|\\?)|^need help",
  "^(?:how|why|what) (?:did|do|makes) (?:we (?:get|love|start)|our)",
);
/** Whole words, since "Crank length", "IP rating" and "Power Delivery" are the product's. */
const SHOP_SPEC = anyOf(
  "reviews?|rank|price|(?:customer|average|user|star) ratings?|shipping$|returnable|(?:sold|shipped) by|ships from|selected$",
  "^(?:rating|quantity|returns?)$|^(?:estimated |free )?delivery",
);
/** A notice this short is the shop's as a whole, if its opening is. */
const MAX_NOTICE_LENGTH = 200;
const BETWEEN_SENTENCES = /(?<=[.!?] |\n)/;
/** What is left of a summary's point when its label, a button that filters reviews, is taken away. */
const HEADLESS = /^:/;

/** Whether a question is about ordering or about the firm, so that its answer is too. */
export const isShopQuestion = (question: string): boolean => SHOP_QUESTION.test(question);

/** The seller's text or an answer, without what it says of the shop. It may be left empty. */
export function withoutBoilerplate(passage: Sighting): Sighting {
  const { kind, text } = passage;
  if (kind === "spec")
    return SHOP_SPEC.test(text.split(":", 1)[0] ?? "") ? { ...passage, text: "" } : passage;
  const sentences = text.split(BETWEEN_SENTENCES);
  const isNotice = text.length <= MAX_NOTICE_LENGTH && OF_THE_SHOP.test(sentences[0] ?? "");
  const rest = sentences
    .filter((sentence) => !OF_THE_SHOP.test(sentence))
    .join("")
    .trim();
  const isEmpty = isNotice || !/[\p{L}\p{N}]/u.test(rest) || HEADLESS.test(rest);
  return { ...passage, text: isEmpty ? "" : rest };
}
