import fc from "fast-check";
import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import {
  card,
  KETTLE_URL,
  list,
  ofKind,
  REVIEWS,
  read,
  shop,
  TEXTS,
  textsOf,
  tiles,
} from "../../test/fixtures/pages/shop.ts";
import { WIDGETS } from "../../test/fixtures/pages/widgets.ts";
import { jsonLd } from "../../test/support/pages.ts";
import { proseOf } from "./element-text.ts";
import { passagesOf, readPage } from "./read-page.ts";

const section = (body) => `<section><h2>Customer reviews</h2>${body}</section>`;
const stars = (rating, draw) => [1, 2, 3, 4, 5].map((at) => draw(at <= rating)).join("");
const OTHERS = REVIEWS.map((review, at) => ({
  ...review,
  text: `Toasts ${at + 2} slices evenly.`,
}));
const LONG =
  "It has boiled ten times a day for a year in our office, and still looks as it did when new.";

describe("the general reader", () => {
  test("reads text, rating and date where class names say nothing", () => {
    const reading = read(shop(list()));
    expect(passagesOf(reading)).toEqual(
      REVIEWS.map(({ author: _, ...review }) => ({ kind: "review", ...review })),
    );
    expect(reading.found.map(({ element }) => element.textContent)).toEqual(TEXTS);
    expect(reading.panelPlace.id).toBe("list");
  });

  test.each(
    Object.entries({
      glyphs: ({ author, rating, text }) =>
        `<li><b>${author}</b><div>${stars(rating, (on) => (on ? "★" : "☆"))}</div><p>${text}</p><small>2 days ago</small></li>`,
      icons: ({ rating, date, text }) =>
        `<article><div>${stars(rating, (on) => `<i class="fa ${on ? "fa-star" : "fa-star-o"}"></i>`)}</div><h4>A title that outruns the review itself by far</h4><p>${text}</p><footer>${date}</footer></article>`,
      "a filled bar": ({ rating, date, text }) =>
        `<div class="a"><div class="stars"><span style="width: ${20 * rating}%"></span></div><div class="b">${text}</div><i>Posted on ${date}</i></div>`,
      "a lone digit": ({ author, rating, text }) =>
        `<div class="a"><div class="b"><div>${rating}</div><div class="c">Wow</div></div><div class="d">${text}</div><div class="e">${author}</div><div class="e">Verified Buyer</div><div class="e">3 months ago</div></div>`,
      "split text": ({ rating, date, text }) =>
        `<div class="a"><span>${rating}<!-- --> out of <!-- -->5</span><span>${date}</span><p>${text} <a href="#">Read more</a></p><p class="b">Was this helpful?</p></div>`,
      "twin headers": ({ author, rating, date, text }) =>
        `<div class="a">${`<div class="h"><i title="Rated ${rating} out of 5"></i><span class="n">${author}</span><span>${date}</span></div>`.repeat(2)}<div class="b">${text}</div></div>`,
      "points out of ten": ({ rating, date, text }) =>
        `<div class="a"><b>${2 * rating}/10</b><time>${date}</time><p>${text}</p></div>`,
    }),
  )("reads reviews drawn with %s", (_, draw) => {
    const found = ofKind(read(shop(section(list(REVIEWS, draw)))), "review");
    expect(found.map(({ text, rating }) => [text, rating])).toEqual(
      REVIEWS.map(({ text, rating }) => [text, rating]),
    );
  });

  test("reads a product's only review", () => {
    expect(textsOf(shop(section(card(REVIEWS[0]))))).toEqual([TEXTS[0]]);
  });

  test("reads columns of uneven length, and a hidden tab", () => {
    const columns = `<div hidden><div class="c">${card(REVIEWS[0])}${card(REVIEWS[1])}</div><div class="c">${card(REVIEWS[2])}</div></div>`;
    expect(textsOf(shop(section(columns)))).toEqual(TEXTS);
  });

  test("keeps paragraphs and the rest of a collapsed review, and reads the variant", () => {
    const text = "<p>First part<span>…</span><span hidden> and the rest.</span></p><p>Second.</p>";
    const [review] = read(
      shop(
        list([{ ...REVIEWS[0], text }, REVIEWS[1]], (one) =>
          card(one, '<div class="v"><b>Colour:</b> Red</div>'),
        ),
      ),
    ).found;
    expect(review).toMatchObject({
      text: "First part and the rest.\nSecond.",
      variant: "Colour: Red",
    });
  });

  test("makes no review of a rating with no words", () => {
    expect(textsOf(shop(list([...REVIEWS, { ...REVIEWS[0], author: "Dee", text: "" }])))).toEqual(
      TEXTS,
    );
  });

  test("reads open shadow roots, where proseOf finds the same text", () => {
    const { document } = parseHTML(shop("<shop-widget></shop-widget>"));
    const host = document.querySelector("shop-widget");
    host.attachShadow({ mode: "open" }).innerHTML = list();
    expect(readPage(document, { url: KETTLE_URL }).found.map(({ text }) => text)).toEqual(TEXTS);
    expect([...proseOf(host)].map((node) => node?.data)).toContain(TEXTS[0]);
  });

  test("any class names give the same reviews, and the page is unchanged", () => {
    fc.assert(
      fc.property(
        fc.uniqueArray(fc.stringMatching(/^_[b-d0-9]{5}$/), { minLength: 7, maxLength: 7 }),
        (names) => {
          const { document } = parseHTML(shop(list()).replace(/x(\d)/g, (_, at) => names[at]));
          const before = document.toString();
          expect(readPage(document).found.map(({ text }) => text)).toEqual(TEXTS);
          expect(document.toString()).toBe(before);
        },
      ),
      { numRuns: 30 },
    );
  });
});

describe("what is kept out", () => {
  const thanks = "We are so sorry to hear that, and will gladly send you a new one at no charge.";
  test.each([
    ["a reply by its title", `<div><b>Response from Tinware</b><p>${thanks}</p></div>`],
    ["a reply by its name", `<div class="merchantReply"><p>${thanks}</p></div>`],
    [
      "a signed reply",
      `<div><b>Tinware replied:</b><time>May 2, 2026</time><p>${thanks}</p></div>`,
    ],
    [
      "form fields",
      `<textarea>${thanks}</textarea><div contenteditable>${thanks}</div><input value="${thanks}">`,
    ],
  ])("%s", (_, more) => {
    expect(textsOf(shop(list(REVIEWS, (review) => card(review, more))))).toEqual(TEXTS);
  });

  const linked = (review) => card(review, '<a href="/products/steel-toaster">Steel Toaster</a>');
  test.each([
    ["testimonials by their heading", `<section><h2>Testimonials</h2>${list(OTHERS)}</section>`],
    ["testimonials by their name", `<div class="testimonial-slider">${list(OTHERS)}</div>`],
    ["reviews of the shop", `<section><h2>Store reviews</h2>${list(OTHERS)}</section>`],
    [
      "a tab of reviews of the shop",
      `<button id="t">Shop reviews (3)</button><div role="tabpanel" aria-labelledby="t">${list(OTHERS)}</div>`,
    ],
    ["reviews in a carousel", `<section><h2>You may also like</h2>${list(OTHERS)}</section>`],
    ["reviews that link to another product", list(OTHERS, linked)],
    [
      "reviews that name another product",
      list(OTHERS, (review) => card(review, "<i>Review for: Steel Toaster</i>")),
    ],
    ["other products' tiles", tiles(4)],
    [
      "a generated summary",
      card({ ...OTHERS[0], text: "Customers like the size." }, "<i>AI-generated from reviews</i>"),
    ],
    ["the preview of a draft", `<form><textarea></textarea>${card(OTHERS[0])}</form>`],
  ])("%s", (_, more) => {
    expect(textsOf(shop(section(list() + more)))).toEqual(TEXTS);
  });

  test("data's copy of what the page shows to be another product's review", () => {
    const review = OTHERS.map(({ text }) => ({ reviewBody: text }));
    expect(
      textsOf(
        shop(list(OTHERS, linked), jsonLd({ "@type": "Product", name: "Tin Kettle", review })),
      ),
    ).toEqual([]);
  });
});

describe("copies", () => {
  const data = (...review) => jsonLd({ "@type": "Product", name: "Tin Kettle", review });

  test("buyers who wrote the same short words stay apart, however often each is seen", () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 12 }), fc.boolean(), (count, hasDialog) => {
        const reviews = Array.from({ length: count }, (_, at) => ({
          ...REVIEWS[2],
          author: `buyer${at}`,
        }));
        const dialog = hasDialog ? `<dialog>${list(reviews)}</dialog>` : "";
        const head = data(...reviews.map(({ author, text }) => ({ author, reviewBody: text })));
        expect(textsOf(shop(list(reviews) + dialog, head))).toHaveLength(count);
      }),
      { numRuns: 20 },
    );
  });

  test("a carousel's clones are one review", () => {
    expect(textsOf(shop(list([...REVIEWS, ...REVIEWS])))).toEqual(TEXTS);
  });

  test("a shortened review takes its text from the data and keeps its element", () => {
    const cut = { ...REVIEWS[0], text: `${LONG.slice(0, 30)}… <a href="#">Lire la suite</a>` };
    const [review, ...others] = read(
      shop(list([cut, REVIEWS[1]]), data({ reviewBody: LONG })),
    ).found;
    expect(review).toMatchObject({ text: LONG, rating: 5, date: "March 3, 2026" });
    expect(review.element.className).toBe("x6");
    expect(others).toHaveLength(1);
  });

  test("a shortened twin inside the review is dropped", () => {
    const text = `<span>${LONG.slice(0, 30)}...</span><span hidden>${LONG}</span>`;
    expect(textsOf(shop(list([{ ...REVIEWS[0], text }, REVIEWS[1]])))).toEqual([LONG, TEXTS[1]]);
  });
});

describe("rules", () => {
  test.each(Object.entries(WIDGETS))("%s", (name, draw) => {
    const found = ofKind(read(shop(draw(LONG))), "review");
    expect(found.map(({ text, rating }) => [text, rating])).toEqual([
      [LONG, name === "eBay" ? undefined : 4],
    ]);
  });

  test("feedback on an eBay seller's other items is left out", () => {
    const other = WIDGETS.eBay(LONG).replace(
      "</li>",
      '<div class="fdbk-container__details__item-link"></div></li>',
    );
    expect(textsOf(shop(other))).toEqual([]);
  });

  test("can be switched off, in the decision too", () => {
    const html = '<h1><span id="productTitle">Tin Kettle</span></h1>';
    expect(read(html)).not.toBeNull();
    expect(read(html, { useRules: false })).toBeNull();
    expect(textsOf(shop(WIDGETS.eBay(LONG)), "review", { useRules: false })).toEqual([]);
  });
});
