import { fileURLToPath } from "node:url";
import { COMPLAINT_QUESTION } from "../extension/model/judge.ts";
import type { Stance } from "../extension/model/stance.ts";
import { sameQuestionKey } from "../extension/suggest/wording.ts";
import { fingerprint } from "./fingerprint.ts";
import { fromLabel, type Lesson, type Pair } from "./lesson.ts";
import { readLines } from "./rows.ts";

const FINGERPRINT = /^[\da-f]{12}$/;
const STANCE_MARKS: Record<string, Stance> = { Y: "yes", N: "no", M: "mixed" };
const OPPOSITE: Record<Stance, Stance> = { yes: "no", no: "yes", mixed: "mixed" };
/** Of all of a label's rewordings together. */
const REWORDING_CHANCE = 0.3;

function readTable<Row>(name: string, parse: (cells: string[]) => Row): Promise<Row[]> {
  const path = fileURLToPath(new URL(`labels/${name}.tsv`, import.meta.url));
  return readLines(path, (line) => parse(line.split("\t")));
}

function parsePair(cell: string): Pair {
  const [, mark = "", question] = /^([YNMOX]) (.+)/.exec(cell) ?? [];
  if (!question) throw new Error(`"${cell}" does not begin with Y, N, M, O or X`);
  return { question, answers: mark !== "X", stance: STANCE_MARKS[mark] ?? null, chance: 1 };
}

/** `labels/README.md` gives the format. */
export function parseLesson([text = "", label = "", ...others]: string[]): Lesson {
  const pairs = others.map(parsePair);
  if (label === "?") return { text, pairs };
  const own = fromLabel({
    text,
    question: null,
    stance: null,
    ...(label !== "-" && parsePair(label)),
  });
  return { ...own, pairs: [...own.pairs, ...pairs] };
}

interface Rewordings {
  /** The stance that is a complaint, if either is. */
  complaint: Stance | undefined;
  /** Each with its answer where the question's own is yes. */
  others: Pair[];
}

function withRewordings(lesson: Lesson, table: Map<string, Rewordings>): Lesson {
  const label = lesson.pairs.find(({ question }) => question === lesson.question);
  const found = label && table.get(sameQuestionKey(label.question));
  if (!found) return lesson;
  const { stance } = label;
  const pairs = found.others.map((other) => ({
    ...other,
    stance: stance && other.stance && (other.stance === "no" ? OPPOSITE[stance] : stance),
    chance: REWORDING_CHANCE / found.others.length,
  }));
  if (found.complaint && stance) {
    const answer = stance === found.complaint ? "yes" : stance === "mixed" ? "mixed" : "no";
    pairs.push({ question: COMPLAINT_QUESTION, answers: null, stance: answer, chance: 1 });
  }
  return { ...lesson, pairs: [...lesson.pairs, ...pairs] };
}

/** Adds `labels/` to the lessons. A label for a sentence that the data folder lacks is skipped. */
export async function withOwnLabels(
  lessons: Lesson[],
  tables: string[],
  unlabelled: string[],
): Promise<Lesson[]> {
  const texts = new Map(unlabelled.map((text) => [fingerprint(text), text]));
  const rows = await Promise.all(tables.map((name) => readTable(name, parseLesson)));
  const own = rows.flat().flatMap((lesson) => {
    const text = FINGERPRINT.test(lesson.text) ? texts.get(lesson.text) : lesson.text;
    return text ? [{ ...lesson, text }] : [];
  });
  const rewordings = new Map(
    await readTable("rewordings", ([question = "", complaint = "", ...others]) => [
      sameQuestionKey(question),
      { complaint: STANCE_MARKS[complaint], others: others.map(parsePair) },
    ]),
  );
  return [...lessons, ...own].map((lesson) => withRewordings(lesson, rewordings));
}
