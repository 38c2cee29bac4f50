import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { counted } from "../../suggest/captions.ts";
import { downloadBackup } from "./download.ts";
import { DraftingBar } from "./drafting-bar.tsx";
import { FileImport } from "./file-import.tsx";
import { useChangesOf } from "./observable.ts";
import { Product } from "./product.tsx";
import { ProductList } from "./product-list.tsx";
import { drafter, library } from "./session.ts";
import { Start } from "./start.tsx";
import { TopBar } from "./top-bar.tsx";

/** Files dropped anywhere on the page, which the browser would otherwise leave it for. */
function useDroppedFiles(onFiles: (files: File[]) => void): void {
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      document.body.classList.toggle("dropping", event.type === "dragover");
      event.preventDefault();
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onFiles]);
}

function StorageAlerts(): VNode {
  const { fault, isSaved, unreadableCount } = library;
  const retry = (): Promise<void> => library.save().then(() => library.reload());
  return (
    <>
      {fault && (
        <div class="banner bad">
          <p role="alert">
            {isSaved
              ? `The browser's storage failed: ${fault}.`
              : `Your latest edits are not saved: ${fault}. They are safe while this tab is open.`}
          </p>
          <button type="button" onClick={retry}>
            Try again
          </button>
          <button type="button" onClick={() => downloadBackup(library.faqs)}>
            Download a backup
          </button>
        </div>
      )}
      {unreadableCount > 0 && (
        <p class="banner warn">
          {counted(unreadableCount, "saved product")} cannot be read: damaged, or from a newer
          release. Nothing was deleted, and backups include what is there.
        </p>
      )}
    </>
  );
}

interface Props {
  isReadingPage: boolean;
  pageFault?: string;
}

export function Studio({ isReadingPage, pageFault }: Props): VNode {
  useChangesOf(library);
  useChangesOf(drafter);
  const [files, setFiles] = useState<File[]>([]);
  useDroppedFiles(setFiles);
  const { faqs, openId } = library;
  const open = faqs.find(({ id }) => id === openId);
  const [file, ...laterFiles] = files;

  return (
    <>
      <header>
        <TopBar open={open} hasProducts={faqs.length > 0} />
        <StorageAlerts />
        <DraftingBar faqs={faqs} />
      </header>
      <div class="workspace">
        {faqs.length > 0 && <ProductList faqs={faqs} openId={open?.id} />}
        <main>
          {open ? (
            <Product key={open.id} faq={open} />
          ) : (
            <Start isReadingPage={isReadingPage} pageFault={pageFault} onFiles={setFiles} />
          )}
        </main>
      </div>
      {file && <FileImport key={file} file={file} onClose={() => setFiles(laterFiles)} />}
    </>
  );
}
