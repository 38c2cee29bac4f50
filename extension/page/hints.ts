/** What an element's class, id and test attributes suggest that it is. Each is one bit. */
export const Hint = {
  review: 1 << 0,
  rating: 1 << 1,
  date: 1 << 2,
  author: 1 << 3,
  title: 1 << 4,
  reply: 1 << 5,
  question: 1 << 6,
  answer: 1 << 7,
  variant: 1 << 8,
  /** Testimonials, generated summaries and reviews of the shop. */
  notReview: 1 << 9,
  otherProducts: 1 << 10,
  description: 1 << 11,
  specs: 1 << 12,
  /** Menus, footers, dialogs and policies. */
  furniture: 1 << 13,
  button: 1 << 14,
  link: 1 << 15,
  heading: 1 << 16,
} as const;

const WORDS: [number, string][] = [
  [Hint.review, "review reviews rev"],
  [Hint.rating, "star stars rating ratings score starrating starratings"],
  [Hint.date, "date datetime timestamp"],
  [Hint.author, "author nickname reviewer username byline name"],
  [Hint.title, "title headline heading itemreviewed"],
  [Hint.reply, "reply replies response responses clientresponses"],
  [Hint.question, "question questions qa qna faq faqs"],
  [Hint.answer, "answer"],
  [Hint.variant, "variant variation"],
  [Hint.notReview, "testimonial testimonials ai genai editorial"],
  [Hint.otherProducts, "related recommendations upsell upsells similar sponsored recently"],
  [Hint.description, "description desc features highlights bullets overview benefits"],
  [Hint.specs, "spec specs specification specifications attributes"],
  [
    Hint.furniture,
    `nav navigation menu breadcrumb breadcrumbs footer modal popup popover tooltip cookie cookies
     cookiebanner gdpr consent newsletter shipping delivery returns chart compare comparison`,
  ],
];
const HINT_OF_WORD = new Map(
  WORDS.flatMap(([hint, words]) => words.split(/\s+/).map((word) => [word, hint] as const)),
);
/** "has-reply" and "card--no-rating" tell an element's state, not what it is. */
const STATE = /(?:^|[\s_-])(?:has|is|with|without|no|show|hide)[_-]\S*/g;
/** A thing's name is no author, and the end of a scale is no rating. */
const LOOKALIKE = /(?:product|item|brand|shop|store)[_-]*name|(?:worst|best)Rating/gi;
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;
/** Two letters turn up in hashed names by chance, so they count only as a word between dashes. */
const SHORT_WORD =
  /(?:^|[\s_-])(?:ai(?=[_-]?(?:summ|Summ|gen|review|Review|insight))|qa(?![^\s_-]))/;
const MAX_NAMES_LENGTH = 400;

/** @param names class names, an id or the like, in kebab, snake or camel case */
export function hintsOf(names: string): number {
  const meant = names.slice(0, MAX_NAMES_LENGTH).replace(STATE, " ").replace(LOOKALIKE, " ");
  let hints = 0;
  for (const word of meant.match(WORD) ?? []) {
    const hint = HINT_OF_WORD.get(word.toLowerCase());
    if (hint && (word.length > 2 || SHORT_WORD.test(meant))) hints |= hint;
  }
  return hints;
}

export const HINT_OF_TAG: ReadonlyMap<string, number> = new Map([
  ["a", Hint.link],
  ["button", Hint.button],
  ["time", Hint.date],
  ["cite", Hint.author],
  ...["nav", "footer", "dialog"].map((tag) => [tag, Hint.furniture] as const),
  ...["h1", "h2", "h3", "h4", "h5", "h6"].map((tag) => [tag, Hint.heading] as const),
]);
