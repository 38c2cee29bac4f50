import type { VNode } from "preact";
import { approve, backToDraft, chooseQuotation, reword } from "../../faq/actions.ts";
import type { Edit } from "../../faq/edit.ts";
import { MAX_QUESTION_LENGTH } from "../../suggest/suggestion.ts";
import { EvidenceList } from "./evidence-list.tsx";
import { ReplyFields } from "./reply-fields.tsx";
import { Support } from "./support.tsx";
import type { Topic } from "./topics.ts";

const DRAGGED_ENTRY = "application/x-good-question-entry";

interface Props {
  topic: Topic;
  place: number;
  perform(edit: Edit): void;
  onMove(id: string, place: number): void;
  onMerge: (() => void) | undefined;
  onReject(): void;
}

export function EntryCard({ topic, place, perform, onMove, onMerge, onReject }: Props): VNode {
  const { entry, evidence, draft, reply, canApprove } = topic;
  const isApproved = entry.status === "approved";
  const toggleApproval = (): void => {
    if (isApproved) perform(backToDraft(entry));
    else if (canApprove) perform(approve([topic]));
  };

  return (
    <li
      class={`card entry ${entry.status}`}
      data-entry={entry.id}
      aria-label={entry.question}
      onDragOver={(event) => {
        if (event.dataTransfer?.types.includes(DRAGGED_ENTRY)) event.preventDefault();
      }}
      onDrop={(event) => {
        const id = event.dataTransfer?.getData(DRAGGED_ENTRY);
        if (id && id !== entry.id) onMove(id, place);
      }}
    >
      <div class="place">
        <button
          type="button"
          class="quiet step"
          aria-label="Move up"
          tabIndex={-1}
          onClick={() => onMove(entry.id, place - 1)}
        />
        <button
          type="button"
          class="quiet grip"
          aria-label={`${place + 1}: reorder with the up and down arrow keys`}
          title="Drag, or use the arrow keys, to reorder"
          draggable
          onDragStart={(event) => event.dataTransfer?.setData(DRAGGED_ENTRY, entry.id)}
          onKeyDown={(event) => {
            const to = { ArrowUp: place - 1, ArrowDown: place + 1, Home: 0 }[event.key];
            if (to === undefined) return;
            event.preventDefault();
            onMove(entry.id, to);
          }}
        >
          {place + 1}
        </button>
        <button
          type="button"
          class="quiet step down"
          aria-label="Move down"
          tabIndex={-1}
          onClick={() => onMove(entry.id, place + 1)}
        />
      </div>
      <div class="stack tight">
        <input
          class="question quiet"
          aria-label="Question"
          placeholder="Write the question"
          maxLength={MAX_QUESTION_LENGTH}
          value={entry.question}
          onInput={(event) => perform(reword(entry, event.currentTarget.value, draft))}
        />
        <Support evidence={evidence} mergedQuestions={entry.mergedQuestions} />
        <ReplyFields topic={topic} perform={perform} />
        <div class="row actions">
          <button
            type="button"
            class="approve"
            aria-pressed={isApproved}
            aria-disabled={!isApproved && !canApprove}
            onClick={toggleApproval}
          >
            {isApproved ? "Approved" : "Approve"}
          </button>
          {onMerge && (
            <button type="button" class="quiet" onClick={onMerge}>
              Merge…
            </button>
          )}
          <button type="button" class="quiet" onClick={onReject}>
            Reject
          </button>
          {evidence && evidence.length > 0 && (
            <EvidenceList
              evidence={evidence}
              quoted={reply.quotation}
              onQuote={(text) => perform(chooseQuotation(entry, text))}
            />
          )}
        </div>
      </div>
    </li>
  );
}
