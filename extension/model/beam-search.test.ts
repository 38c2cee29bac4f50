import fc from "fast-check";
import { expect, test } from "vitest";
import { beamSearch, mayFollow } from "./beam-search.ts";
import { END_SLOT, UNKNOWN_SLOT } from "./slots.ts";

const SLOTS = 5;
const POSITIONS = 3;
const START = { hidden: 0, coverage: Array(POSITIONS).fill(0) };

function softmax(scores) {
  const total = scores.reduce((sum, score) => sum + Math.exp(score), 0);
  return scores.map((score) => Math.exp(score) / total);
}

/** A seeded attention model whose every prediction depends on its state and its coverage. */
function miniatureModel(seed) {
  const weight = (...at) =>
    2 * Math.sin(at.reduce((mix, part) => mix * 7.31 + part, seed + 1) ** 2);
  return (sentence, { hidden, coverage }, previous) => {
    const next = Math.tanh(hidden + weight(0, previous));
    const attention = softmax(
      coverage.map((seen, at) => next * weight(1, sentence, at) - 2 * seen),
    );
    const logit = (slot) =>
      attention.reduce(
        (sum, share, at) => sum + share * weight(2, slot, at),
        next * weight(3, slot),
      );
    return {
      state: { hidden: next, coverage: coverage.map((seen, at) => seen + attention[at]) },
      probabilities: softmax([...Array(SLOTS).keys()].map(logit)),
    };
  };
}

/** Keeps state by row, as the ONNX decoder does, so a wrong `parent` gives a wrong result. */
function decoderOf(model, rowCounts = []) {
  let states: unknown[] | undefined;
  return async (beams, k) => {
    rowCounts.push(beams.length);
    const results = beams.map(({ sentence, parent, slots }) =>
      model(sentence, states ? states[parent] : START, slots.at(-1) ?? END_SLOT),
    );
    states = results.map(({ state }) => state);
    return results.map(({ probabilities }) => {
      const slots = [...probabilities.keys()]
        .sort((a, b) => probabilities[b] - probabilities[a])
        .slice(0, k);
      return {
        slots,
        probabilities: slots.map((slot) => probabilities[slot]),
      };
    });
  };
}

function repeatsARun(slots, size) {
  const runs = slots.slice(size - 1).map((_, start) => slots.slice(start, start + size).join());
  return new Set(runs).size < runs.length || slots.some((slot, at) => slot === slots[at - 1]);
}

/** Scores every sequence there is. */
function exhaustiveSearch(model, sentence, { maxLength, lengthPenalty, noRepeatSize }) {
  function* extend(slots, before, logProbability) {
    const { state, probabilities } = model(sentence, before, slots.at(-1) ?? END_SLOT);
    const ended = logProbability + Math.log(probabilities[END_SLOT]);
    yield { slots, score: ended / (slots.length + 1) ** lengthPenalty };
    for (let slot = UNKNOWN_SLOT + 1; slot < SLOTS && slots.length + 1 < maxLength; slot++) {
      yield* extend([...slots, slot], state, logProbability + Math.log(probabilities[slot]));
    }
  }
  return [...extend([], START, 0)]
    .filter(({ slots }) => slots.length > 0 && !repeatsARun(slots, noRepeatSize))
    .reduce((best, other) => (other.score > best.score ? other : best));
}

const searches = fc.record({
  maxLength: fc.integer({ min: 2, max: 6 }),
  lengthPenalty: fc.constantFrom(0, 0.5, 1, 2),
  noRepeatSize: fc.integer({ min: 1, max: 3 }),
  margin: fc.constant(Infinity),
});

test("a beam wide enough for everything finds what exhaustive search finds", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(999), searches, async (seed, settings) => {
      const model = miniatureModel(seed);
      const found = await beamSearch(decoderOf(model), [0, 2, 3], { ...settings, width: 100 });
      for (const sentence of [0, 2, 3]) {
        expect(found.get(sentence)).toMatchObject(exhaustiveSearch(model, sentence, settings));
      }
    }),
  );
});

test("width 5 nearly always finds the best, and more often than greedy search", async () => {
  const settings = { maxLength: 6, lengthPenalty: 1, noRepeatSize: 2, margin: Infinity };
  const hits = { 1: 0, 5: 0 };
  for (let seed = 0; seed < 100; seed++) {
    const model = miniatureModel(seed);
    const best = exhaustiveSearch(model, 0, settings);
    for (const width of [1, 5]) {
      const found = await beamSearch(decoderOf(model), [0], { ...settings, width });
      if (found.get(0)?.score === best.score) hits[width]++;
    }
  }
  expect(hits[5]).toBeGreaterThanOrEqual(90);
  expect(hits[1]).toBeLessThan(hits[5]);
});

test("a batch gives each sentence what it gets alone, in no more rows than the width allows", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(999), searches, async (seed, search) => {
      const [model, settings, rowCounts] = [
        miniatureModel(seed),
        { ...search, width: 2, margin: 1 },
        [],
      ];
      const together = await beamSearch(decoderOf(model, rowCounts), [0, 1, 2], settings);
      expect(Math.max(...rowCounts)).toBeLessThanOrEqual(6);
      for (const sentence of [0, 1, 2]) {
        const alone = await beamSearch(decoderOf(model), [sentence], settings);
        expect(together.get(sentence)).toEqual(alone.get(sentence));
      }
    }),
  );
});

test("a model that never ends gives no question", async () => {
  const endless = async (beams) =>
    beams.map(({ slots }) => ({ slots: [2 + slots.length], probabilities: [1] }));
  const settings = { width: 5, maxLength: 9, lengthPenalty: 1, noRepeatSize: 2, margin: 5 };
  expect((await beamSearch(endless, [0], settings)).size).toBe(0);
});

test.each([
  [[2, 3, 4, 2], 3, false],
  [[2, 3, 4, 2], 4, true],
  [[2, 3], 3, false],
  [[2], UNKNOWN_SLOT, false],
  [[], END_SLOT, false],
])("after %j, slot %i may follow: %s", (slots, next, wanted) => {
  expect(mayFollow(slots, next, 2)).toBe(wanted);
});
