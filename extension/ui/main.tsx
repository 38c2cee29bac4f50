import { render } from "preact";
import { listen, send } from "../protocol.ts";
import { Panel } from "./panel.tsx";

const isPopup = window === window.top;
document.body.classList.toggle("popup", isPopup);

let shown: string | undefined;

async function update(): Promise<void> {
  const page = await send("getView", undefined).catch(() => undefined);
  // Every tab's changes are announced to every panel.
  const latest = JSON.stringify(page ?? null);
  if (latest === shown) return;
  shown = latest;
  if (!isPopup) Object.assign(document.body.style, page?.theme);
  render(<Panel view={page?.view} />, document.body);
}

function reportHeight(): Promise<void> {
  return send("resize", Math.ceil(document.body.getBoundingClientRect().height));
}

listen({ viewChanged: update });
await update();
if (!isPopup) {
  // A frame that is out of sight gets no resize observations, so changes of content count too.
  new MutationObserver(reportHeight).observe(document.body, { childList: true, subtree: true });
  new ResizeObserver(reportHeight).observe(document.body);
  await reportHeight();
}
