const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?";
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:19|20)\d\d`;
const FORMS = [
  `${MONTH} ${DAY},? ${YEAR}`,
  // With a day and a year around it, the month may be in any language.
  String.raw`${DAY}\.?[ -](?:de |of )?[a-zà-ÿ]{3,10}[.,]?[ -](?:de )?${YEAR}`,
  `${MONTH},? ${YEAR}`,
  String.raw`${YEAR}[-/.]\d\d?[-/.]\d\d?`,
  String.raw`\d\d?[-/.]\d\d?[-/.](?:${YEAR}|\d\d)`,
  String.raw`(?:\d+|an?|one) ?(?:second|minute|min|hour|hr|day|week|month|mo|year|yr|[hdwmy])s? ago`,
  String.raw`(?:il y a|vor|hace) \d+ [a-zà-ÿ]+`,
  String.raw`(?<=^|[-–—|·•] )(?:yesterday|today|(?:past|last) (?:\d+ )?(?:week|month|year)s?)(?=$|,| [-–—|·•])`,
];
const DATE = new RegExp(String.raw`\b(?:${FORMS.join("|")})(?!\d)`, "i");

/** The first date in a text, as it is written there. */
export function dateIn(text: string): string | undefined {
  return DATE.exec(text)?.[0];
}
