import { type Edit, inverseOf, joinTyping } from "../../faq/edit.ts";
import type { Library } from "./library.ts";

interface Stacks {
  done: Edit[];
  undone: Edit[];
}

/** This tab's edits of each product. Undoing is one more edit, so it spares other tabs' work. */
export class History {
  readonly #library: Library;
  readonly #stacks = new Map<string, Stacks>();

  constructor(library: Library) {
    this.#library = library;
  }

  stacksOf(id: string): Stacks {
    const stacks = this.#stacks.get(id) ?? { done: [], undone: [] };
    this.#stacks.set(id, stacks);
    return stacks;
  }

  perform(id: string, edit: Edit): void {
    const { done, undone } = this.stacksOf(id);
    const continues = edit.typingIn && edit.typingIn === done.at(-1)?.typingIn && !undone.length;
    done.push(continues ? joinTyping(done.pop() as Edit, edit) : edit);
    undone.length = 0;
    this.#library.edit(id, edit);
  }

  undo(id: string): void {
    const { done, undone } = this.stacksOf(id);
    const edit = done.pop();
    if (!edit) return;
    undone.push(edit);
    this.#library.edit(id, inverseOf(edit));
  }

  redo(id: string): void {
    const { done, undone } = this.stacksOf(id);
    const edit = undone.pop();
    if (!edit) return;
    done.push(edit);
    this.#library.edit(id, edit);
  }

  forget(id: string): void {
    this.#stacks.delete(id);
  }
}
