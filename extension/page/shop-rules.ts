/** Where a shop keeps things. Every value is a CSS selector; a list is tried in order. */
export interface ShopRule {
  /** Also tells the shop's product pages from all other pages. */
  title: string;
  review: string;
  /** These three are looked for inside a review. */
  reviewBody: string[];
  reviewRating: string;
  reviewDate: string;
  answer: string;
  bullet: string;
  description: string;
  /** Parts of any of the above that are controls, notices or shortened copies. */
  skip: string;
  /** The panel goes before this. */
  panelPlace: string[];
}

const amazon: ShopRule = {
  title: "span#productTitle, #cm_cr-product_info [data-hook=product-link]",
  review: "[data-hook=review]",
  reviewBody: [
    "[data-hook=reviewRichContentContainer]",
    "[data-hook=review-collapsed]",
    "[data-hook=review-body]",
  ],
  reviewRating: "[data-hook$=review-star-rating]",
  reviewDate: "[data-hook=review-date]",
  answer: "[id^=question-] + div .a-col-right > span:first-of-type",
  bullet: "#feature-bullets li:not(.aok-hidden), #productFactsDesktopExpander .a-vertical li",
  description: "#productDescription",
  skip: ".a-expander-header, .video-block, .askShortText, .askLongText a, .cr-translated-review-content",
  panelPlace: [
    "#cr-top-reviews",
    ".cr-widget-FocalReviews",
    ".cr-widget-DesktopGlobalReviews",
    "#cm_cr-review_list",
    "#cm-cr-dp-review-list",
    "#reviewsMedley",
  ],
};

export const SHOP_RULES: readonly ShopRule[] = [amazon];
