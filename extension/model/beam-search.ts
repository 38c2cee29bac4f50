import { END_SLOT, UNKNOWN_SLOT } from "./slots.ts";

export interface SearchSettings {
  width: number;
  /** The most slots in a question, with its end. */
  maxLength: number;
  /** A finished question scores its log-probability divided by its length to this power. */
  lengthPenalty: number;
  /** No run of this many slots may stand twice in a question. */
  noRepeatSize: number;
  /** A beam whose log-probability is this far below its sentence's best beam is dropped. */
  margin: number;
}

/** A question under way. The decoder keeps its state and coverage, in the row `parent`. */
export interface Beam {
  sentence: number;
  /** Its row in the step before; in the first step, its sentence. */
  parent: number;
  slots: number[];
  logProbability: number;
}

export interface Prediction {
  /** The likeliest next slots, and their probabilities. */
  slots: ArrayLike<number>;
  probabilities: ArrayLike<number>;
}

/** Advances all beams by one step, and gives each its `k` best continuations. */
export type DecoderStep = (beams: readonly Beam[], k: number) => Promise<Prediction[]>;

export interface Finished {
  slots: number[];
  logProbability: number;
  score: number;
}

/** Continuations asked for beyond the width, in place of those that turn out to be forbidden. */
const SPARE_CONTINUATIONS = 3;

/** Whether `next` may follow `slots`: it is known, no stutter, and repeats no run of `size`. */
export function mayFollow(slots: readonly number[], next: number, size: number): boolean {
  if (next === END_SLOT) return slots.length > 0;
  if (next === UNKNOWN_SLOT || next === slots.at(-1)) return false;
  const run = [...slots.slice(Math.max(0, slots.length - size + 1)), next];
  if (run.length < size) return true;
  return !slots.some((_, start) => run.every((slot, offset) => slots[start + offset] === slot));
}

/** Searches for all `sentences` at once. One for which no question ends in time has no entry. */
export async function beamSearch(
  step: DecoderStep,
  sentences: readonly number[],
  settings: SearchSettings,
): Promise<Map<number, Finished>> {
  const { width, maxLength, lengthPenalty, noRepeatSize, margin } = settings;
  const best = new Map<number, Finished>();
  const bestScore = (sentence: number): number => best.get(sentence)?.score ?? -Infinity;
  let beams: Beam[] = sentences.map((sentence) => ({
    sentence,
    parent: sentence,
    slots: [],
    logProbability: 0,
  }));

  for (let length = 1; length <= maxLength && beams.length > 0; length++) {
    const predictions = await step(beams, width + SPARE_CONTINUATIONS);
    const longer = new Map<number, Beam[]>();

    for (const [row, { sentence, slots, logProbability: before }] of beams.entries()) {
      const prediction = predictions[row] as Prediction;
      const rivals = longer.get(sentence) ?? [];
      longer.set(sentence, rivals);
      for (let rank = 0; rank < prediction.slots.length; rank++) {
        const next = prediction.slots[rank] as number;
        if (!mayFollow(slots, next, noRepeatSize)) continue;
        const logProbability = before + Math.log(prediction.probabilities[rank] as number);
        const score = logProbability / length ** lengthPenalty;
        if (next !== END_SLOT) {
          rivals.push({ sentence, parent: row, slots: [...slots, next], logProbability });
        } else if (score > bestScore(sentence)) {
          best.set(sentence, { slots, logProbability, score });
        }
      }
    }

    beams = [...longer].flatMap(([sentence, rivals]) => {
      rivals.sort((a, b) => b.logProbability - a.logProbability);
      // Probability only falls, so no beam can beat its present one at the greatest length.
      const toWin = bestScore(sentence) * maxLength ** lengthPenalty;
      const floor = Math.max(toWin, (rivals[0]?.logProbability ?? 0) - margin);
      return rivals.slice(0, width).filter((beam) => beam.logProbability > floor);
    });
  }
  return best;
}
