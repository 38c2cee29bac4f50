import { type Context, createContext } from "preact";
import type { SeenPassage } from "../../view.ts";

interface QuotedFrom {
  passages: SeenPassage[];
  /** Whether there is a shop's page in which quotations can be shown. */
  isInPage: boolean;
}

export const Source: Context<QuotedFrom> = createContext<QuotedFrom>({
  passages: [],
  isInPage: false,
});
