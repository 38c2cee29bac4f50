import { Presets, SingleBar } from "cli-progress";

const CHUNK_SIZE = 256;

/** Hands `items` to `work` in chunks, with a progress bar if stderr is a terminal. */
export async function withProgress<Item>(
  items: readonly Item[],
  work: (chunk: Item[]) => Promise<void>,
): Promise<void> {
  const bar = new SingleBar({ clearOnComplete: true }, Presets.shades_classic);
  if (items.length > CHUNK_SIZE) bar.start(items.length, 0);
  try {
    for (let first = 0; first < items.length; first += CHUNK_SIZE) {
      const chunk = items.slice(first, first + CHUNK_SIZE);
      await work(chunk);
      bar.increment(chunk.length);
    }
  } finally {
    bar.stop();
  }
}
