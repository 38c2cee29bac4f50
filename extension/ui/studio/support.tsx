import type { VNode } from "preact";
import { isTallyTelling } from "../../faq/majority.ts";
import { supportCaption, tallyCaption } from "../../suggest/captions.ts";
import { type Evidence, tally } from "../../suggest/suggestion.ts";

function StanceBar({ evidence }: { evidence: Evidence[] }): VNode {
  const { yes, mixed, no } = tally(evidence);
  return (
    <>
      <span class="stance-bar" aria-hidden="true">
        {Object.entries({ yes, mixed, no }).map(
          ([stance, count]) =>
            count > 0 && <span key={stance} class={stance} style={{ flexGrow: count }} />,
        )}
      </span>
      <span>{tallyCaption({ question: "", evidence })}</span>
    </>
  );
}

interface Props {
  evidence: Evidence[] | undefined;
  mergedQuestions: string[];
}

/** How many answer a question, and which way. */
export function Support({ evidence, mergedQuestions }: Props): VNode {
  if (!evidence) return <p class="support muted">Checking the reviews…</p>;
  return (
    <p class="support muted row">
      <span>
        {evidence.length > 0
          ? supportCaption({ question: "", evidence })
          : "No review answers this"}
      </span>
      {isTallyTelling(evidence) && <StanceBar evidence={evidence} />}
      {mergedQuestions.length > 0 && <span>Includes: {mergedQuestions.join(" ")}</span>}
    </p>
  );
}
