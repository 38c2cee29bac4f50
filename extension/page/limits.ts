// What lies past a limit is left unread, so that no page can hold up the shop's main thread.

/** Elements and text nodes visited. */
export const MAX_NODES = 150_000;
/** Characters of the page's text held at once. */
export const MAX_OUTLINE_LENGTH = 2_000_000;
/** Characters of JSON-LD, and separately of embedded state, that are parsed. */
export const MAX_JSON_LENGTH = 6_000_000;
/** Repair is far slower than parsing. */
export const MAX_REPAIR_LENGTH = 200_000;
/** Passages of one kind. */
export const MAX_PASSAGES = 1000;
export const MAX_PASSAGE_LENGTH = 20_000;
export const MAX_PAGE_LENGTH = 250_000;
/** The size of one review or answer, in elements and in pieces of text. */
export const MAX_CARD_SIZE = 1000;
/** How far a reader climbs from a piece of text to what encloses it. */
export const MAX_CLIMB = 12;
