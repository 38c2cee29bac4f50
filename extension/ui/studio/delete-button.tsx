import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Faq } from "../../faq/faq.ts";
import { Dialog } from "./dialog.tsx";
import { history, library } from "./session.ts";

export function DeleteButton({ faq }: { faq: Faq }): VNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const remove = (): void => {
    close();
    history.forget(faq.id);
    void library.remove(faq.id);
  };
  return (
    <>
      <button type="button" class="quiet" onClick={() => setAsking(true)}>
        Delete product
      </button>
      {isAsking && (
        <Dialog title={`Delete ${faq.title}?`} onClose={close}>
          <p>Its reviews, questions and answers leave this device. Only a backup restores them.</p>
          <div class="row end">
            <button type="button" onClick={close}>
              Keep it
            </button>
            <button type="button" class="danger" onClick={remove}>
              Delete
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
