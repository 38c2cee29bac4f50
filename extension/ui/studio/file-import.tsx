import { type Remote, wrap } from "comlink";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { nameOfFile } from "../../faq/import-table.ts";
import { counted } from "../../suggest/captions.ts";
import { causeOf } from "./cause.ts";
import { ColumnForm } from "./column-form.tsx";
import { Dialog } from "./dialog.tsx";
import type { Importer, Opened } from "./import-worker.ts";
import { library, showImported } from "./session.ts";

type Reading = Opened & { importer: Remote<Importer> };

/** Reads a file in a worker, shows what it holds, and stores it once the seller agrees. */
export function FileImport({ file, onClose }: { file: File; onClose(): void }): VNode {
  const [reading, setReading] = useState<Reading>();
  const [fault, setFault] = useState<string>();
  const [isSaving, setSaving] = useState(false);

  useLayoutEffect(() => {
    const worker = new Worker(new URL("./import-worker.ts", import.meta.url), { type: "module" });
    const importer = wrap<Importer>(worker);
    const fail = (error: unknown): void => setFault(`It cannot be read: ${causeOf(error)}.`);
    worker.onerror = (): void => fail("the reader stopped unexpectedly");
    importer.open(file).then((opened) => setReading({ ...opened, importer }), fail);
    return () => {
      worker.terminate();
      // A save may have ended just as it was cancelled.
      void library.announce();
    };
  }, [file]);

  const store = (save: () => Promise<string[]>): void => {
    if (isSaving) return;
    setSaving(true);
    save()
      .then(showImported)
      .then(onClose, (error) => setFault(`Nothing was changed: ${causeOf(error)}.`))
      .finally(() => setSaving(false));
  };

  return (
    <Dialog title={file.name} onClose={onClose}>
      {fault && (
        <p class="note bad" role="alert">
          {fault}
        </p>
      )}
      {(isSaving || !(reading || fault)) && (
        <progress aria-label={isSaving ? "Saving" : "Reading the file"} />
      )}
      {reading?.kind === "export" && (
        <ColumnForm {...reading} fileName={nameOfFile(file.name)} onStore={store} />
      )}
      {reading?.kind === "backup" && (
        <p>
          A backup of {counted(reading.productCount, "product")}.{" "}
          {reading.skipped > 0 && `${reading.skipped} more in it cannot be read. `}
          {reading.withoutReviews > 0 &&
            `The reviews of ${reading.withoutReviews} are damaged, and need importing again. `}
          Restoring brings back its questions and answers. Anything you have written since is kept
          beside them.
        </p>
      )}
      <div class="row end">
        <button type="button" onClick={onClose}>
          {fault && !reading ? "Close" : "Cancel"}
        </button>
        {reading?.kind === "export" && (
          <button type="submit" form="columns" class="primary">
            Import
          </button>
        )}
        {reading?.kind === "backup" && (
          <button
            type="button"
            class="primary"
            onClick={() => store(() => reading.importer.restore())}
          >
            Restore
          </button>
        )}
      </div>
    </Dialog>
  );
}
