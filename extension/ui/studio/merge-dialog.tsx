import type { VNode } from "preact";
import type { Entry } from "../../faq/faq.ts";
import { Dialog } from "./dialog.tsx";

interface Props {
  entry: Entry;
  others: Entry[];
  onMerge(into: Entry): void;
  onClose(): void;
}

export function MergeDialog({ entry, others, onMerge, onClose }: Props): VNode {
  return (
    <Dialog title={`Merge “${entry.question}” into…`} onClose={onClose}>
      <p class="muted">The question you pick keeps its wording, and gains this one's evidence.</p>
      <ul class="choices">
        {others.map((other) => (
          <li key={other.id}>
            <button type="button" class="quiet" onClick={() => onMerge(other)}>
              {other.question || "Untitled question"}
            </button>
          </li>
        ))}
      </ul>
      <div class="row end">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
