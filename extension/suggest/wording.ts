const SINGULAR = new Map([
  ["are", "is"],
  ["do", "does"],
  ["they", "it"],
  ["them", "it"],
  ["their", "its"],
]);
const ARTICLES = new Set(["a", "an", "the"]);
const NO_TOPIC = new Set(
  "is does can will it its you how what which there have has come work with for to be in on of and good well like easy".split(
    " ",
  ),
);

const ALL_PURPOSE =
  /^(is it (worth|expensive|cheap|well made|durable|reliable|easy to use$|(good|high) (quality|value))|does it (work well|look good|last( long)?|hold up)$|how long does it last$|how is quality)/;

function wordsOf(question: string): string[] {
  return (question.toLowerCase().match(/[\p{L}\p{N}]+(?:[./]\p{N}+)*/gu) ?? [])
    .filter((word) => !ARTICLES.has(word))
    .map((word) => SINGULAR.get(word) ?? word);
}

/** Plurals of model names, such as the "s" of "6s", are kept: they name another thing. */
function withoutPlural(word: string): string {
  return /^\p{L}{3,}$/u.test(word) ? word.replace(/ies$/, "y").replace(/(?<!s)s$/, "") : word;
}

/** Equal for wordings that differ only in case, articles or number, as it/they twins do. */
export function sameQuestionKey(question: string): string {
  return wordsOf(question).map(withoutPlural).join(" ");
}

/** The words that say what a question is about. */
export function topicWords(question: string): string[] {
  return wordsOf(question).filter((word) => !NO_TOPIC.has(word));
}

/** Whether a question could be asked of nearly any product. */
export function isAllPurpose(question: string): boolean {
  return ALL_PURPOSE.test(wordsOf(question).join(" "));
}
