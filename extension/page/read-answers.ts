import { isShopQuestion } from "./boilerplate.ts";
import { closest, runsIn } from "./boxes.ts";
import { bodyOf } from "./card-body.ts";
import { Cue, isProse } from "./cues.ts";
import { dateIn } from "./dates.ts";
import { Hint } from "./hints.ts";
import { MAX_CARD_SIZE, MAX_PASSAGES } from "./limits.ts";
import type { Box, Run } from "./outline.ts";
import type { Page, Sighting } from "./reading.ts";

const LABEL = /^(?:a|(?:best )?answer)[:.]\s+/i;
/** How many runs above its answer a question may stand. */
const QUESTION_REACH = 4;
const MAX_BADGE_LENGTH = 80;
const MIN_UNLABELLED_LENGTH = 12;

/** Drops "A:", and a count of votes on the line before it. */
export const withoutLabel = (answer: string): string =>
  answer.replace(/^\d+\n/, "").replace(LABEL, "");

const isQuestion = (run: Run): boolean => isProse(run) && run.text.endsWith("?");

/** The box of the answer that a run marks: by "A:", "Answered by" or an element's name. */
function answerAt(page: Page, run: Run, at: number): Box | undefined {
  const isInQuestions = ((page.sections[at] ?? 0) & Hint.question) !== 0;
  if (run.inside & (Hint.link | Hint.button)) return undefined;
  if (run.cues & Cue.answer || (isInQuestions && LABEL.test(run.text))) {
    return (
      closest(run.box, (box) => box.cues & Cue.prose && box.length > run.text.length + 20) ??
      run.box
    );
  }
  if (!isInQuestions || !isProse(run) || run.text.length < MIN_UNLABELLED_LENGTH) return undefined;
  const named = closest(run.box, (box) => box.hints & (Hint.answer | Hint.question));
  if (named && named.hints & Hint.answer && !(named.hints & Hint.question)) return named;
  // With nothing named, an answer is the prose that follows a question.
  const before = page.runs[at - 1];
  const follows = before?.text.endsWith("?") && before.cues === 0 && before.box !== run.box;
  return follows && !isQuestion(run)
    ? closest(run.box, (box) => box.to === box.parent?.to || box.tag !== "span")
    : undefined;
}

/** Whether a machine wrote an answer, or its question is about the shop. */
function isUnwanted(page: Page, answer: Box, at: number): boolean {
  const badged = closest(answer, ({ cues }) => cues & Cue.generated);
  if (badged && badged.length <= answer.length + MAX_BADGE_LENGTH) return true;
  const above = page.runs.slice(Math.max(at - QUESTION_REACH, 0), at);
  return isShopQuestion(above.findLast(({ text }) => text.endsWith("?"))?.text ?? "");
}

/** Reads the answers of a page's questions-and-answers section, on any shop. */
export function readAnswers(page: Page): Sighting[] {
  const answers: Sighting[] = [];
  let readUpTo = 0;
  for (let at = 0; at < page.runs.length; at++) {
    const run = page.runs[at] as Run;
    const box =
      at >= readUpTo && answers.length < MAX_PASSAGES ? answerAt(page, run, at) : undefined;
    if (!box || box.to - box.from > MAX_CARD_SIZE || box.from < readUpTo) continue;
    readUpTo = box.to;
    if (box.cues & (Cue.rating | Cue.price) || isUnwanted(page, box, at)) continue;
    const runs = runsIn(page, box);
    const isLabel = run.cues & Cue.answer && !/^(?:answered|was|is)/i.test(run.text);
    const start = isLabel ? runs.indexOf(run) : runs.findIndex(isQuestion) + 1;
    // After a bare "A: Yes", the longest prose is the writer's name.
    if (isLabel && (runs[start + 1]?.cues ?? 0) & Cue.notice) continue;
    const body = bodyOf(runs.slice(start), box);
    if (!body || body.text.endsWith("?")) continue;
    answers.push({
      kind: "answer",
      text: withoutLabel(body.text),
      element: body.box.element,
      date: dateIn(runs.slice(start).find(({ cues }) => cues & Cue.date)?.text ?? ""),
    });
  }
  return answers;
}
