import browser, { type Runtime } from "webextension-polyfill";
import type { Candidate } from "./model/generator.ts";
import type { Backend } from "./model/model-files.ts";
import { fromReply, type Reply, toReply } from "./reply.ts";
import type { Suggestion } from "./suggest/suggestion.ts";
import type { Passage } from "./text/passage.ts";

export interface GenerateRequest {
  texts: string[];
  /** Unset, the engine chooses. */
  backend?: Backend;
}

export interface Generated {
  candidates: Candidate[];
  backend: Backend;
}

export interface Suggested {
  suggestions: Suggestion[];
  /** Unset if the page had no English sentence to run. */
  backend?: Backend;
}

/** All that the panel shows of a page. */
export type View =
  | { state: "loading" }
  | { state: "error"; message: string }
  | ({ state: "ready" | "empty"; reviewCount: number } & Suggested);

/** The shop's own look, for the panel to wear. */
export interface Theme {
  color: string;
  fontFamily: string;
}

/** Asked by the panel and answered by the content script, by way of the background. */
export interface PageRequests {
  getView(): { view?: View; theme?: Theme };
  /** Returns, for each quotation, whether it stands in the page. A null question clears all. */
  highlight(request: { question: string | null; scrollTo?: number }): boolean[];
  resize(height: number): void;
  retry(): void;
}

export interface Requests extends PageRequests {
  /** Content script to background. It cancels the tab's previous request. */
  suggest(passages: Passage[]): Suggested;
  /** Background to engine. */
  generate(request: GenerateRequest): Generated;
  /** Content script to all panels, which then ask for their view. */
  viewChanged(): void;
}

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

/** Answers the requests named in `handlers`, and leaves the others to other listeners. */
export function listen(handlers: { [N in Name]?: Handler<N> }): void {
  browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) => {
    const { name, input } = message as { name: Name; input: never };
    const handler = handlers[name];
    return handler && toReply(async () => handler(input, sender));
  });
}
