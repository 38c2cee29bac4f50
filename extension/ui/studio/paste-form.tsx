import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sourceFromText } from "../../faq/source.ts";
import { saveSources } from "../../storage/faq-import.ts";
import { causeOf } from "./cause.ts";
import { showImported } from "./session.ts";

async function importPasted(form: HTMLFormElement): Promise<void> {
  const field = (name: string): string => String(new FormData(form).get(name));
  const source = sourceFromText(field("product"), field("listing"), field("reviews"));
  if (!source.id) throw new Error("the product needs a name");
  if (!source.listing && source.reviews.length === 0) {
    throw new Error("paste a listing, some reviews or both");
  }
  await showImported(await saveSources([source], { replacesListing: true }));
}

export function PasteForm(): VNode {
  const [fault, setFault] = useState<string>();
  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        importPasted(event.currentTarget).catch((error) => setFault(causeOf(error)));
      }}
    >
      <h2>Or paste text</h2>
      <label>
        Product name
        <input name="product" required autocomplete="off" />
      </label>
      <label>
        Listing
        <textarea name="listing" placeholder="Its description, live or draft" />
      </label>
      <label>
        Reviews
        <textarea name="reviews" placeholder="One a line, or with a blank line between them" />
      </label>
      {fault && (
        <p class="note bad" role="alert">
          Nothing was added: {fault}.
        </p>
      )}
      <button type="submit">Find the questions</button>
    </form>
  );
}
