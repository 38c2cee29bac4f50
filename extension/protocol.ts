import browser, { type Runtime } from "webextension-polyfill";
import type { Jobs, SearchJob, Suggested, SuggestJob } from "./engine/job.ts";
import { fromReply, type Reply, toReply } from "./reply.ts";
import type { Evidence } from "./suggest/suggestion.ts";
import type { Passage } from "./text/passage.ts";
import type { PageState, Quote } from "./view.ts";

/** Asked by the panel and answered by the content script, by way of the background. */
export interface PageRequests {
  getPage(): PageState;
  /** Returns, for each quotation, whether the page can show it. */
  locate(quotes: Quote[]): boolean[];
  /** Marks these quotations, and no others. */
  highlight(request: { quotes: Quote[]; scrollTo?: Quote }): void;
  /** The quotations that answer a typed question. */
  ask(typed: string): Evidence[];
  resize(height: number): void;
  retry(): void;
  switchSite(isOn: boolean): void;
  collapse(isCollapsed: boolean): void;
}

/** Answered by the background. */
interface BackgroundRequests {
  /** Keeps what buyers wrote on this page, and returns what the product's other pages showed. */
  remember(product: { id: string; passages: Passage[] }): Passage[];
  /** Cancels the tab's previous request. */
  suggest(passages: Passage[]): Suggested;
  cancel(): void;
  search(request: { typed: string; passages: Passage[] }): Evidence[];
  /** From the content script, with the number of questions. It is passed on to the tab's panel. */
  viewChanged(count: number): void;
  /** Forgets all that browsing has left behind. */
  clearData(): void;
  /** Opens the studio on the product of the tab that asks. */
  makeFaq(): void;
}

/** From the background to the offscreen document. */
interface EngineRequests {
  engineSuggest(job: SuggestJob): Awaited<ReturnType<Jobs["suggest"]>>;
  engineSearch(job: SearchJob): Evidence[];
  engineCancel(owner: string): void;
}

type Requests = PageRequests & BackgroundRequests & EngineRequests;

export type Name = keyof Requests;
type Input<N extends Name> = Parameters<Requests[N]>[0];
type Output<N extends Name> = ReturnType<Requests[N]>;

export type Handler<N extends Name> = (
  input: Input<N>,
  sender: Runtime.MessageSender,
) => Output<N> | Promise<Output<N>>;

/** No part of the extension was there to answer. */
export class Unanswered extends Error {}

/** Sends a request to the extension's pages, or to a tab's content script and panel. */
export async function send<N extends Name>(
  name: N,
  input: Input<N>,
  tabId?: number,
): Promise<Output<N>> {
  const message = { name, input };
  let reply: Reply<Output<N>> | undefined;
  let cause: unknown;
  try {
    reply = await (tabId === undefined
      ? browser.runtime.sendMessage(message)
      : browser.tabs.sendMessage(tabId, message));
  } catch (error) {
    cause = error;
  }
  if (!reply) throw new Unanswered("Good Question was interrupted.", { cause });
  return fromReply(reply);
}

/** Sends a notice that nobody need be there to hear. */
export function tell<N extends Name>(name: N, input: Input<N>, tabId?: number): void {
  send(name, input, tabId).catch((error) => {
    if (!(error instanceof Unanswered)) throw error;
  });
}

/** Answers the requests named in `handlers`, and leaves the others to other listeners. */
export function listen(handlers: { [N in Name]?: Handler<N> }): void {
  browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) => {
    const { name, input } = message as { name: Name; input: never };
    const handler = handlers[name];
    return handler && toReply(async () => handler(input, sender));
  });
}
