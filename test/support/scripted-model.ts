import { COMPLAINT_QUESTION, namesIn } from "../../extension/model/judge.ts";

export const THRESHOLDS = {
  worth: 0.5,
  question: 0.2,
  quote: 0.9,
  quoteWithStance: 0.9,
  stance: 0.9,
};

const SIZE = 128;
const BIAS = 0;

/**
 * Stands in for the model, with vectors that make the real judge give scripted verdicts.
 * @param questions for each, its topic; "-topic" for one that asks the opposite
 * @param sentences for each, the question written for it (`asks`) and what it says of each topic:
 *   1 for yes, -1 for no, less for an unsure stance. The topic "complaint" marks one.
 */
export function scriptedModel(questions, sentences) {
  const topics = [""];
  const placeOf = (topic) => {
    if (!topics.includes(topic)) topics.push(topic);
    return 2 * topics.indexOf(topic);
  };
  const vectorOf = (Type, entries) => Object.assign(new Type(SIZE), Object.fromEntries(entries));
  const seen = [];
  return {
    seen,
    thresholds: THRESHOLDS,
    readSentences: async (texts) =>
      texts.map((text) => {
        seen.push(text);
        const { asks = null, confidence = 0.8, ...says } = sentences[text] ?? {};
        const entries = Object.entries(says).flatMap(([topic, answer]) => [
          [placeOf(topic), 127],
          [placeOf(topic) + 1, 127 * answer],
        ]);
        const vector = vectorOf(Int8Array, [[BIAS, 127], ...entries]);
        return { worth: 1, question: asks, confidence, vector };
      }),
    readQuestions: async (texts) =>
      texts.map((text) => {
        const topic = text === COMPLAINT_QUESTION ? "complaint" : (questions[text] ?? text);
        const place = placeOf(topic.replace(/^-/, ""));
        return {
          text,
          names: namesIn(text),
          similarity: vectorOf(Float32Array, [[place, 0.8]]),
          answers: vectorOf(Float32Array, [
            [BIAS, -6],
            [place, 12],
          ]),
          polarity: vectorOf(Float32Array, [[place + 1, topic.startsWith("-") ? -6 : 6]]),
          mixed: vectorOf(Float32Array, []),
        };
      }),
  };
}
