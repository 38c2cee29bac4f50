/** Lower-cased words and punctuation marks. The question mark counts, as in the published scores. */
function scoringTokens(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+|\S/gu) ?? [];
}

function longestCommonSubsequence(left: string[], right: string[]): number {
  let above: number[] = Array(right.length + 1).fill(0);
  for (const token of left) {
    const row = [0];
    for (const [at, other] of right.entries()) {
      const [diagonal = 0, up = 0] = above.slice(at, at + 2);
      row.push(token === other ? diagonal + 1 : Math.max(up, row[at] ?? 0));
    }
    above = row;
  }
  return above.at(-1) ?? 0;
}

const RECALL_WEIGHT = 1.2;

/** ROUGE-L as the COCO caption scorer defines it, from 0 to 1. */
export function rougeL(prediction: string, reference: string): number {
  const [predicted, wanted] = [scoringTokens(prediction), scoringTokens(reference)];
  const common = longestCommonSubsequence(predicted, wanted);
  if (common === 0) return 0;
  const [precision, recall] = [common / predicted.length, common / wanted.length];
  return (
    ((1 + RECALL_WEIGHT ** 2) * precision * recall) / (recall + RECALL_WEIGHT ** 2 * precision)
  );
}

export function isExactMatch(prediction: string, reference: string): boolean {
  return scoringTokens(prediction).join(" ") === scoringTokens(reference).join(" ");
}

/** The mean of `measure` times 100, to two decimals; null of nothing. */
export function percent<Item>(
  items: readonly Item[],
  measure: (item: Item) => number | boolean,
): number | null {
  if (items.length === 0) return null;
  const total = items.reduce((sum, item) => sum + Number(measure(item)), 0);
  return Math.round((10_000 * total) / items.length) / 100;
}
