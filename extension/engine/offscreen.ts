import { listen } from "../protocol.ts";
import { Engine } from "./engine.ts";

const engine = new Engine(() => window.close());

listen({
  engineSuggest: (job) => engine.suggest(job),
  engineSearch: (job) => engine.search(job),
  engineCancel: (owner) => engine.cancel(owner),
});
