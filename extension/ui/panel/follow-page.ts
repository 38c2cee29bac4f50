import { listen, send } from "../../protocol.ts";
import type { PageState } from "../../view.ts";

/** Calls `show` with the state of the tab's page, now and whenever it changes. */
export async function followPage(show: (page: PageState | undefined) => void): Promise<void> {
  let requests = 0;
  let shown: string | undefined;

  async function update(): Promise<void> {
    const request = ++requests;
    const page = await send("getPage", undefined).catch(() => undefined);
    const latest = JSON.stringify(page ?? null);
    if (request !== requests || latest === shown) return;
    shown = latest;
    show(page);
  }

  listen({
    viewChanged(_, { tab }) {
      // Every frame hears every tab. A panel waits for the background to pass on its own tab's news.
      if (!tab || window === window.top) void update();
    },
  });
  await update();
}
