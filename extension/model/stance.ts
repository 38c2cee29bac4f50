/** In the order of the judge's training labels. */
export const STANCES = ["yes", "no", "mixed"] as const;

/** A sentence's answer to a yes/no question, as the question is worded. */
export type Stance = (typeof STANCES)[number];
