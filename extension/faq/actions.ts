import { isBareVerdict, type Reply } from "./draft.ts";
import type { Details, Edit } from "./edit.ts";
import { type Entry, type EntryFields, type Faq, isListed, newEntry } from "./faq.ts";

function change(label: string, seen: Entry, to: Partial<EntryFields>): Edit {
  return { label, changes: [{ seen, to }] };
}

/** Fixes the words on show, so that no later import changes what was approved. */
export function approve(shown: readonly { entry: Entry; reply: Reply }[]): Edit {
  return {
    label: "approval",
    changes: shown.map(({ entry, reply }) => ({
      seen: entry,
      to: { status: "approved" },
      pin: reply,
    })),
  };
}

export function backToDraft(entry: Entry): Edit {
  return change("return to draft", entry, { status: "draft" });
}

export function reject(entry: Entry): Edit {
  return change("rejection", entry, { status: "rejected" });
}

/** A drafted "Yes" may be wrong for the new wording, so it is drafted and approved anew. */
export function reword(entry: Entry, question: string, draft: Reply): Edit {
  const { answer, quotation } = entry;
  const isDrafted = answer !== null && (answer === draft.answer || isBareVerdict(answer));
  const redrafted: Partial<EntryFields> = isDrafted
    ? { status: "draft", answer: null, quotation: quotation === draft.quotation ? null : quotation }
    : {};
  const edit = change("rewording", entry, { question, ...redrafted });
  return { ...edit, typingIn: `question of ${entry.id}` };
}

export function writeAnswer(entry: Entry, answer: string): Edit {
  return { ...change("typing", entry, { answer }), typingIn: `answer of ${entry.id}` };
}

/** The quotation moves, so that the shopper does not read it twice. */
export function answerFromQuotation(entry: Entry, { answer, quotation }: Reply): Edit {
  const to = { answer: `${answer} ${quotation}`.trim(), quotation: "" };
  return change("use of the quotation", entry, to);
}

export function chooseQuotation(entry: Entry, quotation: string): Edit {
  return change("choice of quotation", entry, { quotation });
}

export function discardSetAside(entry: Entry, text: string): Edit {
  return change("discarding", entry, { setAside: entry.setAside.filter((one) => one !== text) });
}

/** Adds the seller's own question at the top. */
export function add(faq: Faq, id: string, question: string): Edit {
  const unborn: Entry = { ...newEntry(id, question, null), status: "removed" };
  const move = { id, before: faq.entries[0]?.id ?? null, wasBefore: null };
  return { ...change("new question", unborn, { status: "draft" }), move };
}

/** `entry`'s answer is set aside, not appended: it may answer the opposite wording. */
export function merge(entry: Entry, into: Entry): Edit {
  const questions = [...into.mergedQuestions, entry.question.trim(), ...entry.mergedQuestions];
  const setAside = [...into.setAside, ...entry.setAside, entry.answer ?? ""].filter(Boolean);
  return {
    label: "merge",
    changes: [
      { seen: entry, to: { status: "merged" } },
      { seen: into, to: { mergedQuestions: [...new Set(questions)], setAside } },
    ],
  };
}

/** @param place the index that the entry is to have among those listed */
export function moveTo({ entries }: Faq, id: string, place: number): Edit {
  const others = entries.filter((entry) => entry.id !== id && isListed(entry));
  const wasBefore = entries[entries.findIndex((entry) => entry.id === id) + 1]?.id ?? null;
  return { label: "move", move: { id, before: others[Math.max(0, place)]?.id ?? null, wasBefore } };
}

export function writeDetail(faq: Faq, field: keyof Details, text: string): Edit {
  const details = { seen: { [field]: faq[field] }, to: { [field]: text } };
  return { label: "typing", details, typingIn: field };
}
