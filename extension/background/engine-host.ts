import { Engine } from "../engine/engine.ts";
import { send, tell, Unanswered } from "../protocol.ts";

let opening: Promise<void> | undefined;

async function openOffscreenDocument(): Promise<void> {
  if (await chrome.offscreen.hasDocument()) return;
  await chrome.offscreen.createDocument({
    url: "extension/engine/offscreen.html",
    reasons: ["WORKERS"],
    justification: "Runs the question model in a worker that all tabs share.",
  });
}

/** Sends a request once there is a document to hear it. */
async function offscreen<Result>(request: () => Promise<Result>, isRetry = false): Promise<Result> {
  // Tabs that ask together must wait for the same document.
  opening ??= openOffscreenDocument().finally(() => {
    opening = undefined;
  });
  await opening;
  try {
    return await request();
  } catch (error) {
    // An idle document may close just as the request leaves.
    if (error instanceof Unanswered && !isRetry) return offscreen(request, true);
    throw error;
  }
}

const offscreenEngine: Pick<Engine, "suggest" | "search" | "cancel"> = {
  suggest: (job) => offscreen(() => send("engineSuggest", job)),
  search: (job) => offscreen(() => send("engineSearch", job)),
  cancel: (owner) => tell("engineCancel", owner),
};

/** Firefox's background is a page, which can start workers. Chromium's service worker cannot. */
export const engine: typeof offscreenEngine = chrome.offscreen ? offscreenEngine : new Engine();
