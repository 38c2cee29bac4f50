import { sourceFromPage } from "../../faq/source.ts";
import { send, Unanswered } from "../../protocol.ts";
import { saveSources } from "../../storage/faq-import.ts";

const POLL_MS = 300;
const MAX_POLLS = 400;

/** Stores the product of a browser tab, once the tab has been read. Returns its id. */
export async function importPage(tabId: number): Promise<string[]> {
  for (let poll = 0; poll < MAX_POLLS; poll++) {
    const { view, host, isPrivate } = await send("getPage", undefined, tabId).catch((error) => {
      throw error instanceof Unanswered ? new Error("its tab was closed or needs a reload") : error;
    });
    if (isPrivate) throw new Error("it is in a private window, and the studio saves its work");
    if (view.state === "error") throw new Error(view.message);
    if (view.state === "other-language") throw new Error("it is not in English");
    if ("passages" in view) {
      // Two shops may well have one id for different products.
      const product = { ...view.product, id: `${host}/${view.product.id}` };
      const ids = await saveSources([sourceFromPage(product, view.passages)]);
      if (ids.length === 0) throw new Error("it has no reviews and no description");
      return ids;
    }
    if (view.state !== "loading") throw new Error("no product was read on it");
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Error("it is still being read; try again once its panel shows questions");
}
