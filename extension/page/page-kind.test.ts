import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { list, page, read, shop, TEXTS, textsOf, tiles } from "../../test/fixtures/pages/shop.ts";
import { jsonLd } from "../../test/support/pages.ts";
import { mayBeProductPage } from "./gate.ts";

const review = { "@type": "Review", reviewBody: "Pours well." };
const product = (name, more = {}) => jsonLd({ "@type": "Product", name, review, ...more });
const ARTICLE = '<meta property="og:type" content="article">';

test.each([
  [
    "an article",
    "/best-kettles",
    page(
      "Tin Kettle",
      `${list()}<p>$24</p><a href="/go">Buy now</a>`,
      ARTICLE + product("Tin Kettle"),
    ),
  ],
  [
    "a blog post that sells",
    "/blogs/news/tea",
    page("Making tea", "<p>$24</p><button>Add to cart</button>"),
  ],
  ["a recipe", "/scones", page("Scones", list(), jsonLd({ "@type": "Recipe", review }))],
  ["a recipe with no markup", "/scones", page("Scones", `<h2>Reviews</h2>${list()}`)],
  ["a forum", "/threads/tin-kettle.12", page("Tin Kettle", list(), product("Tin Kettle"))],
  ["a cart", "/c", page("Your cart (1 item)", `<p>$24</p>${tiles(3)}`, product("Tin Kettle"))],
  [
    "an order history",
    "/h",
    page("Your orders", `<p>$24</p><button>Add to cart</button>${list()}`),
  ],
  ["a search", "/s?k=pan", page("12 results for pan", tiles(12), jsonLd(review))],
  ["a search that is titled with a dash", "/s", page("Search - pan", tiles(2))],
  ["a cart that gives its weight", "/c", page("Shopping Cart (0.3kg)", tiles(1))],
  ["a search with one result", "/s?k=pan", page("1 result for pan", tiles(1))],
  [
    "a recipe that sells its ingredients",
    "/scones",
    page("Scones", `<button>Add ingredients to cart</button>${list()}`),
  ],
  [
    "a dated essay that ends in an offer",
    "/tea",
    page(
      "On tea",
      `<time>May 1, 2026</time>${"<p>Warm the pot before you pour.</p>".repeat(20)}<p>$24</p><button>Add to cart</button>`,
    ),
  ],
  ["a country's home page", "/en-us/", shop(tiles(4) + list(), "", "Welcome")],
  ["a category", "/pans", page("Pans", tiles(8) + list())],
  ["a category under /products", "/products/pans", page("Pans", tiles(8) + list())],
  [
    "a category that claims to be a product",
    "/pans",
    page("Pans", tiles(8), product("Pans", { offers: { "@type": "AggregateOffer" } })),
  ],
  ["a shop's own reviews", "/pages/reviews", page("Reviews", list())],
  ["a company's reviews", "/review/tinware.test", page("Tinware", list())],
])("%s gets no reading", (_, path, html) => {
  expect(read(html, { url: `https://shop.test${path}` })).toBeNull();
});

test.each([
  ["no structured data", "/k", shop(list() + tiles(6))],
  [
    "a buy button that is a link",
    "/k",
    page("Tin Kettle", `<b>£24</b><a class="z">Add to basket</a>${list()}`),
  ],
  [
    "a buy button that is an image",
    "/k",
    page("Tin Kettle", `<b>£24</b><input type="image" alt="Add to basket">${list()}`),
  ],
  [
    "a button that says only Add",
    "/k",
    page("Tin Kettle", `<b>£24</b><button>Add</button>${list()}`),
  ],
  [
    "reviews under the product's number",
    "/reviews/tin-kettle/5531",
    page("Tin Kettle", `<a href="/product/5531">Back</a>${list()}`),
  ],
  ["nothing in stock", "/k", page("Tin Kettle", `<b>24,00 €</b><div>Sold out</div>${list()}`)],
  ["reviews at an address of one word", "/productreviews/18", page("Tin Kettle", list())],
  [
    "a starred price and a button that says To cart",
    "/k",
    page("Tin Kettle", `<b>24,00 € *</b><button>To cart</button>${list()}`),
  ],
  [
    "a price with its tax",
    "/k",
    page("Tin Kettle", `<b>£24.00 inc. VAT</b><button>Buy</button>${list()}`),
  ],
  ["its name in a small heading", "/k", shop(list()).replaceAll("h1>", "h4>")],
  ["only reviews", "/products/tin-kettle/reviews", page("Reviews for Tin Kettle", list())],
  [
    "a theme that calls every page an article",
    "/k",
    shop(
      list(),
      ARTICLE + jsonLd([{ "@type": "Article" }, { "@type": "Product", name: "Tin Kettle" }]),
    ),
  ],
  ["the name of a cart", "/products/shopping-bag", shop(list(), "", "Shopping Bag")],
])("a product page with %s is read", (_, path, html) => {
  expect(textsOf(html, "review", { url: `https://shop.test${path}` })).toEqual(TEXTS);
});

test("the gate stops an ordinary page", () => {
  const { document } = parseHTML(
    page("Tea", "<p>You can add to cart later.</p><button>Subscribe</button>"),
  );
  expect(mayBeProductPage(document, "https://news.test/tea")).toBe(false);
});
