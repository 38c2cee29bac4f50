import type { Found, Reading } from "../page/reading.ts";
import { isFromBuyer } from "../suggest/suggestion.ts";
import { reviewKey } from "../text/passage.ts";
import type { Product } from "../view.ts";

export interface Attributed {
  product: Product;
  /** The reading without what is plainly left over from another product. */
  found: Found[];
  /** What buyers surely wrote about this product, and so may be remembered for it. */
  own: Set<Found>;
}

/** True of a product's variants, such as "Tin Kettle, Red" and "Tin Kettle, Blue". */
function areAlike(title: string, other: string): boolean {
  const [words, others] = [title, other].map(
    (text) => new Set(text.toLowerCase().split(/\W+/)),
  ) as [Set<string>, Set<string>];
  const shared = [...words].filter((word) => others.has(word)).length;
  return shared > Math.max(words.size, others.size) / 2;
}

/**
 * Keeps products apart in a single-page shop, which changes its address, its heading and its
 * reviews one after another. A review belongs to the product with which it was first seen.
 */
export class Ownership {
  readonly #owners = new Map<string, Product>();
  readonly #titles = new Map<string, string>();

  attribute({
    productId,
    title,
    found,
  }: Pick<Reading, "productId" | "title" | "found">): Attributed {
    const isAheadOfAddress = !areAlike(title, this.#titles.get(productId) ?? title);
    const product = { id: isAheadOfAddress ? `${productId} ${title}` : productId, title };
    const own = new Set<Found>();
    const current = found.filter((passage) => {
      if (!isFromBuyer(passage)) return true;
      const key = reviewKey(passage);
      const owner = this.#owners.get(key) ?? product;
      this.#owners.set(key, owner);
      if (owner.id === product.id) own.add(passage);
      return owner.id === product.id || areAlike(owner.title, title);
    });
    if (own.size > 0) this.#titles.set(product.id, title);
    return { product, found: current, own };
  }
}
