export type Pronoun = "it" | "they";

const VERBS = [
  ["is", "are"],
  ["does", "do"],
  ["has", "have"],
  ["was", "were"],
] as const;

/** An "it" that is not the product: "Is it easy to change the filter?". */
const EMPTY_IT =
  /\bit (?:\w+ ){1,2}to (?:\w+ ){1,2}(?:the|an?|your|it|them)\b|\bit (?:take|matter|hurt) (?:to|if)\b/i;
/** A "them" that is not the product: "Does it keep them warm?". */
const BOTH = /\bit\b.*\b(?:they|them)\b|\bthey\b.*\bit\b/i;

function pronounOf(question: string): Pronoun | undefined {
  if (BOTH.test(question) || EMPTY_IT.test(question)) return undefined;
  return /\b(?:they|them)\b/i.test(question) ? "they" : /\bit\b/i.test(question) ? "it" : undefined;
}

/** The pronoun that most of a product's questions use. */
export function commonestPronoun(questions: readonly string[]): Pronoun {
  const count = (pronoun: Pronoun): number =>
    questions.filter((question) => pronounOf(question) === pronoun).length;
  return count("they") > count("it") ? "they" : "it";
}

/** The same question, with the product called by `pronoun`. */
export function withPronoun(question: string, pronoun: Pronoun): string {
  const own = pronounOf(question);
  if (!own || own === pronoun) return question;
  const [from, to] = own === "it" ? ([0, 1] as const) : ([1, 0] as const);
  const inflected = question.replace(/(\w+) (it|they|them)\b/gi, (_, before: string) => {
    const verb = VERBS.find((forms) => forms[from] === before.toLowerCase())?.[to];
    const isSubject = verb || /^(can|could|will|would|did|should|when|if)$/i.test(before);
    return `${verb ?? before} ${pronoun === "they" && !isSubject ? "them" : pronoun}`;
  });
  const possessives =
    pronoun === "they" ? (["its", "their"] as const) : (["their", "its"] as const);
  const agreed = inflected.replaceAll(` ${possessives[0]} `, ` ${possessives[1]} `);
  return agreed.charAt(0).toUpperCase() + agreed.slice(1);
}
