import { useLayoutEffect, useReducer } from "preact/hooks";

/** State outside the component tree, which says when it has changed. */
export class Observable {
  readonly #listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of this.#listeners) listener();
  }
}

export function useChangesOf(observable: Observable): void {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => observable.subscribe(() => render()), [observable]);
}
