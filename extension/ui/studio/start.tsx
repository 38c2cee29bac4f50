import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { MAX_FILE_MEGABYTES } from "../../faq/limits.ts";
import { PasteForm } from "./paste-form.tsx";

interface Props {
  isReadingPage: boolean;
  pageFault: string | undefined;
  onFiles(files: File[]): void;
}

export function Start({ isReadingPage, pageFault, onFiles }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  if (isReadingPage) return <h1 class="start">Reading the product's page…</h1>;
  return (
    <div class="start">
      <h1>Turn your reviews into an FAQ</h1>
      <p class="lead">
        See what buyers will ask and what your listing leaves out, then publish the answers you
        approve. Everything stays on this device.
      </p>
      {pageFault && (
        <p class="note bad" role="alert">
          The page could not be used: {pageFault}.
        </p>
      )}
      <div class="ways">
        <section class="card drop-zone">
          <h2>Drop a review export</h2>
          <p>From Judge.me, Shopify, Yotpo, WooCommerce, Loox, Okendo or your own spreadsheet.</p>
          <button type="button" class="primary" onClick={() => picker.current?.click()}>
            Choose a file
          </button>
          <input
            ref={picker}
            type="file"
            hidden
            multiple
            onChange={({ currentTarget }) => {
              onFiles([...(currentTarget.files ?? [])]);
              currentTarget.value = "";
            }}
          />
          <p class="muted">
            CSV, TSV, xlsx, JSON or JSON Lines, up to {MAX_FILE_MEGABYTES} MB. A studio backup is
            restored the same way.
          </p>
        </section>
        <PasteForm />
      </div>
      <p class="muted">
        Or open one of your product pages and choose <strong>Make an FAQ</strong> in the Good
        Question panel.
      </p>
    </div>
  );
}
