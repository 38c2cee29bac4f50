import { listen } from "../protocol.ts";
import { Engine } from "./engine.ts";

const engine = new Engine(() => window.close());

listen({ generate: (request) => engine.generate(request) });
