import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Backend } from "../../model/model-files.ts";
import { send, tell } from "../../protocol.ts";
import { messageOf } from "../../reply.ts";
import type { PageState } from "../../view.ts";

const BACKEND_NAMES: Record<Backend, string> = {
  webgpu: "Running on your graphics card (WebGPU)",
  wasm: "Running on your processor (WebAssembly)",
};

export function Controls({ page }: { page: PageState | undefined }): VNode {
  const [cleared, setCleared] = useState("");
  const backend = page && "backend" in page.view ? page.view.backend : undefined;
  const clear = (): Promise<void> =>
    send("clearData", undefined).then(
      () => setCleared("Cleared. Your FAQs are kept."),
      (error) => setCleared(messageOf(error)),
    );

  return (
    <section class="controls" aria-label="Settings">
      {page && (
        <label>
          <input
            type="checkbox"
            defaultChecked={page.view.state !== "off"}
            onChange={({ currentTarget }) => tell("switchSite", currentTarget.checked)}
          />
          Show questions on {page.isPrivate || !page.host ? "this page" : page.host}
        </label>
      )}
      <p>
        <button type="button" class="link" onClick={clear}>
          Clear remembered reviews
        </button>
        <span aria-live="polite">{cleared}</span>
      </p>
      <p>
        <a class="link" href="/extension/ui/studio/studio.html" target="_blank" rel="noopener">
          Open the FAQ studio
        </a>
      </p>
      {backend && <p>{BACKEND_NAMES[backend]}</p>}
    </section>
  );
}
