import { LABELLED_NAMES } from "./labelled.ts";
import { PRODUCT_NAMES } from "./products.ts";
import { SEARCH_NAMES } from "./search.ts";

export const FIGURE_NAMES = { ...LABELLED_NAMES, ...PRODUCT_NAMES, ...SEARCH_NAMES } as const;

export type Figures = Partial<Record<keyof typeof FIGURE_NAMES, number | null>>;
