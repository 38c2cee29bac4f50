import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Faq } from "../../faq/faq.ts";
import { FORMATS, type FormatName } from "../../faq/formats.ts";
import { publicationOf } from "../../faq/publication.ts";
import { counted } from "../../suggest/captions.ts";
import { causeOf } from "./cause.ts";
import { download } from "./download.ts";
import { Preview } from "./preview.tsx";
import { library } from "./session.ts";

const USES: Record<FormatName, string> = {
  html: "A complete, accessible page that needs no other file.",
  md: "For a help centre, a wiki or a static site.",
  csv: "For a spreadsheet or an FAQ app's import.",
  jsonld: "FAQPage data for a script element. Expect no change in search results.",
};

export function Publish({ faq }: { faq: Faq }): VNode {
  const [isAll, setAll] = useState(false);
  const [news, setNews] = useState("");
  const { faqs } = library;
  const publication = publicationOf(isAll ? faqs : [faq]);
  const count = publication.faqs.reduce((sum, { entries }) => sum + entries.length, 0);

  const save = (format: FormatName): void => {
    const { write, mediaType } = FORMATS[format];
    const content = new Blob([write(publication)], { type: `${mediaType};charset=utf-8` });
    download(`faq ${isAll ? "all products" : faq.title}`, format, content);
  };
  const copy = (format: FormatName): void => {
    const { write, name } = FORMATS[format];
    navigator.clipboard.writeText(write(publication)).then(
      () => setNews(`${name} copied.`),
      (error) => setNews(`Not copied: ${causeOf(error)}.`),
    );
  };

  return (
    <div class="halves">
      <div class="stack">
        {faqs.length > 1 && (
          <fieldset class="row scope">
            <legend class="unseen">What to publish</legend>
            <label>
              <input type="radio" name="scope" checked={!isAll} onChange={() => setAll(false)} />
              This product
            </label>
            <label>
              <input type="radio" name="scope" checked={isAll} onChange={() => setAll(true)} />
              All products
            </label>
          </fieldset>
        )}
        <p>
          <strong>{counted(count, "approved question")}</strong>
          {isAll && ` of ${counted(publication.faqs.length, "product")}`}. Drafts are never
          published.
        </p>
        <ul class="card formats">
          {(Object.keys(FORMATS) as FormatName[]).map((format) => (
            <li key={format} class="row">
              <div>
                <strong>{FORMATS[format].name}</strong>
                <p class="muted">{USES[format]}</p>
              </div>
              <button type="button" class="quiet" disabled={!count} onClick={() => copy(format)}>
                Copy<span class="unseen"> {FORMATS[format].name}</span>
              </button>
              <button type="button" disabled={!count} onClick={() => save(format)}>
                Download<span class="unseen"> {FORMATS[format].name}</span>
              </button>
            </li>
          ))}
        </ul>
        <p class="muted" role="status">
          {news}
        </p>
      </div>
      <Preview faqs={publication.faqs} />
    </div>
  );
}
