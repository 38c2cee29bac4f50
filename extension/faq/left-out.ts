const REASONS = {
  spam: "spam",
  unpublished: "unpublished",
  empty: "empty",
  reply: "replies or notes",
  duplicate: "repeated",
  garbled: "with garbled characters",
};

export type Reason = keyof typeof REASONS;
/** How many rows were not read as reviews, for each reason that applied. */
export type LeftOut = Partial<Record<Reason, number>>;

/** As in "2 spam, 1 empty". Empty if no row was left out. */
export function leftOutCaption(leftOut: LeftOut): string {
  return Object.entries(REASONS)
    .filter(([reason]) => leftOut[reason as Reason])
    .map(([reason, name]) => `${leftOut[reason as Reason]} ${name}`)
    .join(", ");
}
