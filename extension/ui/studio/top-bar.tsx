import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Faq } from "../../faq/faq.ts";
import { downloadBackup } from "./download.ts";
import { history, library } from "./session.ts";

function UndoButtons({ id }: { id: string }): VNode {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      // A field has the browser's own undo.
      const isInField = (event.target as Element).closest?.("input, textarea, dialog");
      if (!(event.ctrlKey || event.metaKey) || isInField || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) history.redo(id);
      else history.undo(id);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [id]);

  const { done, undone } = history.stacksOf(id);
  return (
    <>
      <button type="button" aria-disabled={done.length === 0} onClick={() => history.undo(id)}>
        Undo {done.at(-1)?.label}
      </button>
      <button type="button" aria-disabled={undone.length === 0} onClick={() => history.redo(id)}>
        Redo
      </button>
    </>
  );
}

function saveState(): string {
  if (library.isSaved) return "Saved on this device";
  return library.fault ? "Not saved" : "Saving…";
}

export function TopBar({ open, hasProducts }: { open?: Faq; hasProducts: boolean }): VNode {
  return (
    <div class="top-bar">
      <p class="brand">
        <img src="/icons/icon.svg" alt="" width={26} height={26} />
        <strong>Good Question</strong> FAQ studio
      </p>
      {hasProducts && <p class="muted">{saveState()}</p>}
      {open && <UndoButtons id={open.id} />}
      {hasProducts && (
        <button type="button" onClick={() => downloadBackup(library.faqs)}>
          Back up everything
        </button>
      )}
    </div>
  );
}
