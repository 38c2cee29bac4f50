import type { VNode } from "preact";
import { type Faq, isWaiting } from "../../faq/faq.ts";
import { counted } from "../../suggest/captions.ts";
import { drafter } from "./session.ts";

function timeLeft(seconds: number | undefined): string {
  if (seconds === undefined) return "Estimating the time left";
  if (seconds > 55) return `About ${counted(Math.round(seconds / 60), "minute")} left`;
  return `About ${Math.max(5, Math.ceil(seconds / 5) * 5)} seconds left`;
}

export function DraftingBar({ faqs }: { faqs: Faq[] }): VNode | null {
  const { progress } = drafter;
  const waiting = faqs.filter(isWaiting).length;
  if (!progress && waiting === 0) return null;
  return (
    <div class="banner drafting">
      {progress ? (
        <>
          <p class="clipped">
            Reading {progress.productsDone + 1} of {progress.productCount}: {progress.title}
          </p>
          <progress aria-label="Reading reviews" value={progress.share} />
          <span class="muted">{timeLeft(progress.secondsLeft)}</span>
        </>
      ) : (
        <p>{counted(waiting, "product")} still to be read.</p>
      )}
      <button type="button" onClick={() => (progress ? drafter.cancel() : drafter.start())}>
        {progress ? "Cancel" : "Resume"}
      </button>
    </div>
  );
}
