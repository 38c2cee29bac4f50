import { readFileSync } from "node:fs";

export const DEMO_SHOP = "test/demo-shop/index.html";
export const AMAZON_LAYOUT = "test/fixtures/amazon-layout.html";

export const readHtml = (path) => readFileSync(path, "utf8");

const escapeHtml = (text) => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const jsonLd = (data) =>
  `<script type="application/ld+json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;

/** @param review its text, or `{text, rating, date}` */
export function reviewMarkup(review) {
  const { text, rating, date } = typeof review === "string" ? { text: review } : review;
  const stars = `<span itemprop="reviewRating" itemscope itemtype="https://schema.org/Rating">
     <meta itemprop="ratingValue" content="${rating}"></span>`;
  return `<li itemprop="review" itemscope itemtype="https://schema.org/Review">
     ${rating ? stars : ""} ${date ? `<time itemprop="datePublished">${date}</time>` : ""}
     <p itemprop="reviewBody">${escapeHtml(text)}</p>
   </li>`;
}

/** A product page whose reviews are marked up with microdata. */
export function productPage(reviews, { name = "Tin Kettle", lang = "en", style = "" } = {}) {
  return `<!doctype html><html lang="${lang}"><title>${name}</title><style>${style}</style>
    <body><main itemscope itemtype="https://schema.org/Product">
      <h1 itemprop="name">${name}</h1>
      <p>$25.00 <button type="button">Add to cart</button></p>
      <h2>Reviews</h2>
      <ul id="reviews">${reviews.map(reviewMarkup).join("")}</ul>
    </main></body></html>`;
}

export const CLEAN = "Is it easy to clean?";
export const LOUD = "Is it loud?";

export const KETTLE_REVIEWS = [
  "It is very easy to clean. I bought it in March.",
  "So easy to clean. The kettle is really loud.",
];

const STRICT_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; require-trusted-types-for 'script'";

/** Opens `html` as a shop with a strict policy. No request leaves the browser. */
export async function visit(page, html, url = "https://shop.test/products/kettle") {
  await page.route(/^https?:/, (route) =>
    route.request().isNavigationRequest()
      ? route.fulfill({
          contentType: "text/html; charset=utf-8",
          headers: { "content-security-policy": STRICT_POLICY },
          body: html,
        })
      : route.abort(),
  );
  await page.goto(url);
}

/** Changes the page as a shop's own script would. */
export const setHtml = (page, selector, html) =>
  page.locator(selector).evaluate((element, markup) => {
    element.innerHTML = trustedTypes
      .createPolicy("shop", { createHTML: String })
      .createHTML(markup);
  }, html);

export const setReviews = (page, reviews) =>
  setHtml(page, "#reviews", reviews.map(reviewMarkup).join(""));
