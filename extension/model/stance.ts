/** In the order of the network's stance output. `null` is an open question, which has no stance. */
export const STANCE_CLASSES = ["yes", "no", "mixed", null] as const;

/** A sentence's answer to a yes/no question, as the question is worded. */
export type Stance = NonNullable<(typeof STANCE_CLASSES)[number]>;
