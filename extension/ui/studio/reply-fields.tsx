import type { VNode } from "preact";
import {
  answerFromQuotation,
  chooseQuotation,
  discardSetAside,
  writeAnswer,
} from "../../faq/actions.ts";
import type { Edit } from "../../faq/edit.ts";
import { opposesMajority } from "../../faq/majority.ts";
import type { Topic } from "./topics.ts";

/** The seller's answer and the buyer's quotation, which can be chosen but never rewritten. */
export function ReplyFields({
  topic,
  perform,
}: {
  topic: Topic;
  perform(edit: Edit): void;
}): VNode {
  const { entry, evidence = [], reply, canApprove } = topic;
  return (
    <>
      <label>
        Your answer
        <textarea
          class="answer"
          placeholder={reply.quotation ? "Add your own words, or let the quotation answer" : ""}
          value={reply.answer}
          onInput={(event) => perform(writeAnswer(entry, event.currentTarget.value))}
        />
      </label>
      {opposesMajority(reply.answer, evidence) && (
        <p class="note warn">Most buyers who mention it say the opposite.</p>
      )}
      {entry.status === "approved" && !canApprove && (
        <p class="note warn">It is not published until it has a question and an answer.</p>
      )}
      {entry.setAside.map((text) => (
        <div key={text} class="note warn row">
          <p>
            Kept from another tab, a merge or before a restore: <q>{text}</q>
          </p>
          <button type="button" onClick={() => perform(discardSetAside(entry, text))}>
            Discard
          </button>
        </div>
      ))}
      {reply.quotation && (
        <div class="quotation">
          <blockquote dir="auto">{reply.quotation}</blockquote>
          <div class="row">
            <span class="muted">Buyer's quotation</span>
            <button
              type="button"
              class="link"
              onClick={() => perform(answerFromQuotation(entry, reply))}
            >
              Move into my answer
            </button>
            <button type="button" class="link" onClick={() => perform(chooseQuotation(entry, ""))}>
              Leave out
            </button>
          </div>
        </div>
      )}
    </>
  );
}
