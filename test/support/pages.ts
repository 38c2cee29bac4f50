import { readFileSync } from "node:fs";

export const DEMO_SHOP = "test/demo-shop/index.html";
export const AMAZON_LAYOUT = "test/fixtures/amazon-layout.html";

export const readHtml = (path) => readFileSync(path, "utf8");

const escapeHtml = (text) => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const jsonLd = (data) =>
  `<script type="application/ld+json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;

export const reviewMarkup = (text) =>
  `<li itemprop="review" itemscope itemtype="https://schema.org/Review">
     <p itemprop="reviewBody">${escapeHtml(text)}</p>
   </li>`;

/** A product page whose reviews are marked up with microdata. */
export function productPage(reviews, { name = "Tin Kettle", lang = "en" } = {}) {
  return `<!doctype html><html lang="${lang}"><title>${name}</title>
    <body><main itemscope itemtype="https://schema.org/Product">
      <h1 itemprop="name">${name}</h1>
      <h2>Reviews</h2>
      <ul id="reviews">${reviews.map(reviewMarkup).join("")}</ul>
    </main></body></html>`;
}

export const KETTLE_REVIEWS = [
  "It is very easy to clean. I bought it in March.",
  "So easy to clean. The kettle is really loud.",
];

const STRICT_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; require-trusted-types-for 'script'";

/** Opens `html` as a shop with a strict policy. No request leaves the browser. */
export async function visit(page, html, url = "https://shop.test/product") {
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
