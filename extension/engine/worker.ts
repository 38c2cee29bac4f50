import { expose } from "comlink";
import PQueue from "p-queue";
import { search } from "../suggest/search.ts";
import { readStatements, type Statement } from "../suggest/statements.ts";
import { evidenceFor, suggest } from "../suggest/suggest.ts";
import { englishShare } from "../text/language.ts";
import { Backends } from "./backends.ts";
import { CANCELLED, type Job, type Jobs, type OnProgress } from "./job.ts";
import { openPackagedModel } from "./packaged-model.ts";
import { type Shared, SharedModel } from "./shared-model.ts";

const queue = new PQueue({ concurrency: 1 });
const running = new Map<string, AbortController>();
let shared: Promise<Shared> | undefined;

async function openShared(): Promise<Shared> {
  const files = await openPackagedModel();
  return { backends: new Backends(files), queue, thresholds: files.manifest.thresholds };
}

function cancel(owner: string): void {
  running.get(owner)?.abort(new Error(CANCELLED));
}

async function run<Result>(
  job: Job,
  onProgress: OnProgress,
  use: (statements: Statement[], model: SharedModel) => Promise<Result>,
): Promise<Result> {
  cancel(job.owner);
  const controller = new AbortController();
  running.set(job.owner, controller);
  try {
    shared ??= openShared();
    const model = new SharedModel(await shared, job, controller.signal, onProgress);
    const result = await use(await readStatements(job.passages, model), model);
    // The GPU takes a second longer to start, so the first page does not wait for it.
    const { backends } = await shared;
    if (model.backend && !job.backend) {
      void queue.add(() => backends.startGpu({ anyAdapter: false }), { priority: -1 });
    }
    return result;
  } finally {
    if (running.get(job.owner) === controller) running.delete(job.owner);
  }
}

const jobs: Jobs = {
  suggest: (job, onProgress) =>
    run(job, onProgress, async (statements, model) => ({
      suggestions: await suggest(statements, model, job.audience),
      asked: job.questions?.length ? await evidenceFor(job.questions, statements, model) : [],
      backend: model.backend,
      englishShare: englishShare(job.passages.map(({ text }) => text)),
    })),
  search: (job, onProgress) =>
    run(job, onProgress, (statements, model) => search(job.typed, statements, model)),
  cancel,
};

expose(jobs);
