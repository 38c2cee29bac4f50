import { Engine } from "../engine/engine.ts";
import { type Generated, type GenerateRequest, send, Unanswered } from "../protocol.ts";

let opening: Promise<void> | undefined;

async function openOffscreenDocument(): Promise<void> {
  if (await chrome.offscreen.hasDocument()) return;
  await chrome.offscreen.createDocument({
    url: "extension/engine/offscreen.html",
    reasons: ["WORKERS"],
    justification: "Runs the question model in a worker that all tabs share.",
  });
}

async function generateOffscreen(request: GenerateRequest): Promise<Generated> {
  // Tabs that ask together must wait for the same document.
  opening ??= openOffscreenDocument().finally(() => {
    opening = undefined;
  });
  await opening;
  return send("generate", request);
}

/** Firefox's background is a page, which can start workers. Chromium's service worker cannot. */
const localEngine = chrome.offscreen ? undefined : new Engine();

export async function generateInEngine(request: GenerateRequest): Promise<Generated> {
  if (localEngine) return localEngine.generate(request);
  try {
    return await generateOffscreen(request);
  } catch (error) {
    // An idle document may close just as the request leaves.
    if (error instanceof Unanswered) return generateOffscreen(request);
    throw error;
  }
}
