import type { Remote } from "comlink";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Columns } from "../../faq/columns.ts";
import { ROLES, type Role } from "../../faq/headers.ts";
import { leftOutCaption } from "../../faq/left-out.ts";
import { counted } from "../../suggest/captions.ts";
import { causeOf } from "./cause.ts";
import type { Importer, Preview } from "./import-worker.ts";
import { library } from "./session.ts";

const LABELS: Record<Role, string> = {
  text: "Review text",
  product: "Product",
  title: "Product name",
  status: "Status",
  rating: "Stars",
};
const TYPING_PAUSE_MS = 150;

function Summary({ reviewCount, productIds, leftOut, samples }: Preview): VNode {
  const known = productIds.filter((id) => library.faq(id)).length;
  return (
    <>
      <p role="status">
        <strong>
          {counted(reviewCount, "review")} of {counted(productIds.length, "product")}.
        </strong>{" "}
        Left out: {leftOutCaption(leftOut) || "nothing"}.{" "}
        {known > 0 &&
          `Adds to ${counted(known, "product")} you already have, and keeps your edits.`}
      </p>
      <ul class="samples" aria-label="Sample reviews">
        {samples.map(({ title, text, rating }, at) => (
          <li key={at}>
            <p class="clipped">{text}</p>
            <p class="muted clipped">{rating ? `${title} · ${counted(rating, "star")}` : title}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

interface Props {
  importer: Remote<Importer>;
  headers: string[];
  columns: Columns;
  fileName: string;
  onStore(save: () => Promise<string[]>): void;
}

/** The guessed columns, for the seller to correct, and what they would bring in. */
export function ColumnForm({ importer, headers, columns: guess, fileName, onStore }: Props): VNode {
  const [columns, setColumns] = useState(guess);
  const [typedName, setName] = useState(fileName);
  const [preview, setPreview] = useState<Preview | string>();
  const name = typedName.trim() || fileName;
  useEffect(() => {
    const timer = setTimeout(() => {
      void importer.preview(columns, name).catch(causeOf).then(setPreview);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [columns, name]);

  return (
    <form
      id="columns"
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onStore(() => importer.save(columns, name));
      }}
    >
      {typeof preview === "object" && <Summary {...preview} />}
      {typeof preview === "string" && (
        <p class="note warn" role="alert">
          It cannot be imported yet: {preview}.
        </p>
      )}
      <fieldset class="columns">
        <legend>Columns</legend>
        {ROLES.map((role) => (
          <label key={role}>
            {LABELS[role]}
            <select
              required={role === "text"}
              value={columns[role] ?? ""}
              onChange={(event) =>
                setColumns({ ...columns, [role]: event.currentTarget.value || null })
              }
            >
              <option value="">None</option>
              {headers.map((header) => (
                <option key={header} value={header}>
                  {header}
                </option>
              ))}
            </select>
          </label>
        ))}
      </fieldset>
      {!columns.product && (
        <label>
          These are all reviews of
          <input value={typedName} onInput={(event) => setName(event.currentTarget.value)} />
        </label>
      )}
      <p class="muted">
        Reviewers' names, e-mail addresses and locations are never kept, and contact details in
        reviews are masked.
      </p>
    </form>
  );
}
