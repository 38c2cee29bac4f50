/** Where a shop or a review widget keeps things. Strings are CSS selectors. */
export interface ShopRule {
  name: string;
  /** The product's name. It also tells the shop's product pages from all other pages. */
  title?: string;
  /** On these hosts, the first group that `path` matches is the product's id. */
  productId?: { host: RegExp; path: RegExp };
  /** One review. Its rating, date and variant are found as on any other shop. */
  review?: string;
  /** Tried in order inside a review. */
  reviewBody?: string[];
  /** A review with this inside it is of another product, and one without it is the page's own. */
  otherProduct?: string;
  answer?: string;
  bullet?: string;
  description?: string;
  /** A row of a name and a value. */
  spec?: string;
  /** Parts of any of the above that are controls, notices or shortened copies. */
  skip?: string;
  /** Tried in order. The panel goes before this, or else before the list of reviews. */
  panelPlace?: string[];
}

export const SHOP_RULES: readonly ShopRule[] = [
  {
    name: "Amazon",
    title: "span#productTitle, #cm_cr-product_info [data-hook=product-link]",
    productId: {
      host: /(?:^|\.)amazon\./,
      path: /\/(?:dp|gp\/product|gp\/aw\/d|product-reviews)\/([A-Z\d]{10})(?:\/|$)/,
    },
    review: "[data-hook=review]",
    reviewBody: [
      "[data-hook=reviewRichContentContainer]",
      "[data-hook=review-collapsed]",
      "[data-hook=review-body]",
    ],
    answer: "[id^=question-] + div .a-col-right > span:first-of-type",
    bullet: "#feature-bullets li:not(.aok-hidden), #productFactsDesktopExpander .a-vertical li",
    description: "#productDescription, #bookDescription_feature_div",
    spec: "#productOverview_feature_div tr, #prodDetails tr, #detailBullets_feature_div li > span",
    skip: ".a-expander-header, .video-block, .askShortText, .askLongText a, .cr-translated-review-content",
    panelPlace: [
      "#cr-top-reviews",
      ".cr-widget-FocalReviews",
      ".cr-widget-DesktopGlobalReviews",
      "#cm_cr-review_list",
      "#cm-cr-dp-review-list",
      "#reviewsMedley",
    ],
  },
  {
    name: "eBay",
    productId: { host: /(?:^|\.)ebay\./, path: /^\/itm\/(?:[^/]+\/)?(\d{9,})/ },
    review: ".fdbk-container",
    reviewBody: [".fdbk-container__details__comment"],
    otherProduct: ".fdbk-container__details__item-link",
  },
  {
    name: "Etsy",
    title: "h1[data-buy-box-listing-title]",
    productId: { host: /(?:^|\.)etsy\.com$/, path: /\/listing\/(\d+)/ },
    review: ".review-card",
    reviewBody: ["[id^=review-preview-toggle]"],
    description: "[data-product-details-description-text-content]",
  },
  {
    name: "Walmart",
    productId: {
      host: /(?:^|\.)walmart\./,
      path: /\/(?:ip|reviews\/product)\/(?:[^/]+\/)?([A-Z\d]+)\/?$/,
    },
    review: ".ReviewList-content .review",
    reviewBody: [".review-description"],
  },
  {
    name: "Flipkart",
    productId: { host: /(?:^|\.)flipkart\.com$/, path: /\/(?:p|product-reviews)\/(itm\w+)/ },
  },
  {
    name: "Bazaarvoice",
    review: ".bv-content-review",
    reviewBody: [".bv-content-summary-body-text"],
    answer: ".bv-secondary-content-answer .bv-content-summary-body",
    skip: ".bv-show-more-link",
  },
  {
    name: "Bazaarvoice, older",
    review: ".BVRRContentReview",
    reviewBody: [".BVRRReviewTextContainer"],
    answer: ".BVQAAnswerText",
    skip: ".BVQAAnswerLabel, .BVRRReviewTextPrefix, .BVRRReviewTextSuffix",
  },
  { name: "Judge.me", review: ".jdgm-rev", reviewBody: [".jdgm-rev__body"] },
  { name: "Okendo", review: ".oke-w-review", reviewBody: [".oke-reviewContent-body"] },
  { name: "Stamped", review: ".stamped-review", reviewBody: [".stamped-review-content-body"] },
  { name: "PowerReviews", review: ".pr-review", reviewBody: [".pr-rd-description-text"] },
  {
    name: "Yotpo",
    review: ".yotpo-review",
    reviewBody: [".yotpo-read-more-text", ".content-review"],
    answer: ".yotpo-answer .yotpo-read-more-text",
    skip: ".yotpo-read-more, .yotpo-comments-box",
  },
  { name: "TurnTo", answer: ".TT4ansAndReplies > div:first-child", skip: ".TT3linkLine" },
  {
    name: "WooCommerce",
    review: ".woocommerce-Reviews li.review",
    reviewBody: [".description"],
    spec: ".woocommerce-product-attributes-item",
  },
  { name: "BigCommerce", review: "li.productReview", reviewBody: [".productReview-body"] },
  {
    name: "BigCommerce, other themes",
    review: "article.review-item",
    reviewBody: [".review-item-body"],
  },
  { name: "Magento", review: ".review-items > .review-item", reviewBody: [".review-content"] },
];
