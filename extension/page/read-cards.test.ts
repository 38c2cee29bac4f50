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
      "coloured glyphs": ({ rating, date, text }) =>
        `<div class="a"><div>${stars(rating, (on) => `<span class="${on ? "c1" : "c2"}">★</span>`)}</div><i>${date}</i><p>${text}</p></div>`,
      "an icon font": ({ rating, date, text }) =>
        `<div class="a"><div>${stars(rating, (on) => `<x-icon>${on ? "star" : "star_border"}</x-icon>`)}</div><i>${date}</i><p>${text}</p></div>`,
      "sprites beside the text": ({ rating, date, text }) =>
        `<div class="a"><b>${date}</b><p>${text}</p>${stars(rating, (on) => `<svg><use href="#${on ? "a" : "b"}"></use></svg>`)}</div>`,
      "only the stars given": ({ author, rating, date, text }) =>
        `<div class="a"><div>${'<svg class="star fill"></svg>'.repeat(rating)}</div><i>By ${author} on ${date}</i><p>${text}</p></div>`,
      "a bar with no name": ({ rating, date, text }) =>
        `<div class="a"><div class="b" style="width:${20 * rating}%"></div><i>By Ann on ${date}</i><p>${text}</p></div>`,
      "a custom element": ({ rating, text }) =>
        `<x-card><x-rating value="${rating}"></x-rating><x-ago datetime="2026-03-03"></x-ago><p>${text}</p></x-card>`,
      "a byline of many parts": ({ author, rating, text }) =>
        `<div class="a"><i style="--rating:${rating}"></i><p>${text}</p><div>${author} - last month, Verified purchaser</div></div>`,
      "a rating for each quality": ({ rating, date, text }) =>
        `<div class="a"><i data-score="${rating}"></i><b>${date}</b><p>${text}</p><dl><dt>Fit</dt><dd>3 out of 5</dd></dl></div>`,
      "the price paid": ({ rating, date, text }) =>
        `<div class="a"><b>${rating}/5</b><i>${date}</i><p>${text}</p><span>$24.00</span></div>`,
      "line breaks alone": ({ rating, date, text }) =>
        `<p><b>Hm</b><br><img src="/stars${rating}.gif"> By Ann on ${date}<br>${text}</p>`,
      "no element around each": ({ rating, date, text }) =>
        `<h4>${stars(rating, (on) => (on ? "★" : "☆"))} Hm</h4><p>${text}</p><small>by Ann on ${date}</small><hr>`,
      "empty blocks for stars": ({ rating, date, text }) =>
        `<div class="a"><div>${stars(rating, (on) => `<div class="${on ? "c1" : "c2"}"></div>`)}</div><i>${date}</i><p>${text}</p></div>`,
      "five stars that a style sheet fills": ({ rating, date, text }) =>
        `<div class="a"><div style="--star-fill:${rating}">${stars(5, () => '<i class="fa-star"></i>')}</div><i>${date}</i><p>${text}</p></div>`,
      "a number's name as a class": ({ rating, date, text }) =>
        `<div class="a"><i class="star-rating ${["One", "Two", "Three", "Four", "Five"][rating - 1]}"></i><i>${date}</i><p>${text}</p></div>`,
      "a scale in words": ({ rating, date, text }) =>
        `<div class="a"><i title="Rated ${rating} out of five stars"></i><i>${date}</i><p>${text}</p></div>`,
      "a paragraph that signs each": ({ author, rating, date, text }) =>
        `<article><b>${rating}/5</b><p>${text}</p><p>Reviewed by <b>${author}</b> on ${date}</p><p>Nobody has voted.</p></article>`,
      "scores in the same markup as the text": ({ rating, date, text }) =>
        `<div class="a"><b>${rating}/5</b><i>${date}</i><div class="b"><div>${text}</div></div><div class="b"><div>Quality: ${rating} out of 5</div></div></div>`,
      "a title that repeats the text": ({ rating, date, text }) =>
        `<div class="a"><h4>${text}</h4><b>${rating}/5</b><i>${date}</i><div class="b">${text}</div><div class="c">Leeds</div></div>`,
      "the ends of the scale": ({ rating, date, text }) =>
        `<div class="a"><div><b itemprop="worstRating">1</b> <b itemprop="ratingValue">${rating}</b> <b itemprop="bestRating">5</b></div><i>${date}</i><p>${text}</p></div>`,
      "points out of ten": ({ rating, date, text }) =>
        `<div class="a"><b>${2 * rating}/10</b><time>${date}</time><p>${text}</p></div>`,
    }),
  )("reads reviews drawn with %s", (_, draw) => {
    const found = ofKind(read(shop(section(list(REVIEWS, draw)))), "review");
    expect(found.map(({ text, rating }) => [text, rating])).toEqual(
      REVIEWS.map(({ text, rating }) => [text, rating]),
    );
  });

  test.each(
    Object.entries({
      "unnamed icons and a date": ({ rating, date, text }) =>
        `<div class="a"><div>${stars(rating, (on) => `<i class="${on ? "c1" : "c2"}"></i>`)}</div><b>${date}</b><p>${text}</p></div>`,
      "no element around each": ({ rating, date, text }) =>
        `<hr><div class="a">${date}</div><div class="b">${rating} of 5 stars</div><div class="c">${text}</div>`,
      "a rating in a data attribute": ({ rating, date, text }) =>
        `<div class="a"><i data-rating="${rating}"></i><b>${date}</b><p>${text}</p></div>`,
      "a part that is named a review": ({ author, rating, text }) =>
        `<div class="a"><b class="author">${author}</b><div class="a__review">${text}</div><i>${rating}/5</i></div>`,
    }),
  )("reads reviews under no title, with %s", (_, draw) => {
    expect(textsOf(shop(list(REVIEWS, draw)))).toEqual(TEXTS);
  });

  test.each(["Customer Reviews (100+)", "Reviews [1.2k]", "Product Ratings", "Buyer feedback"])(
    "takes %s for the title of reviews",
    (title) => {
      const draw = ({ rating, text }) => `<div><b>${rating}/5</b><i>By Ann</i><p>${text}</p></div>`;
      expect(textsOf(shop(`<div><h2>${title}</h2>${list(REVIEWS, draw)}</div>`))).toEqual(TEXTS);
    },
  );

  test("reads an only review under no title, if a buyer signed it", () => {
    expect(textsOf(shop(card({ ...REVIEWS[0], author: "By Ann" })))).toEqual([TEXTS[0]]);
    expect(textsOf(shop(card({ ...REVIEWS[0], author: "Delivery" })))).toEqual([]);
  });

  test("prefers a short review to longer details of the order", () => {
    const order = '<div class="o"><b>Ships from:</b> Spain <b>Sent by:</b> Standard post</div>';
    expect(textsOf(shop(section(card(REVIEWS[2], order))))).toEqual([TEXTS[2]]);
  });

  test("reads a short undated review among longer ones", () => {
    const texts = [LONG, `${TEXTS[0]} ${TEXTS[1]}`, TEXTS[2]];
    const draw = (text) => `<div class="a"><i title="4 stars"></i><p>${text}</p></div>`;
    expect(textsOf(shop(section(list(texts, draw))))).toEqual(texts);
  });

  test("reads a product's only review", () => {
    expect(textsOf(shop(section(card(REVIEWS[0]))))).toEqual([TEXTS[0]]);
  });

  test.each([1, 3])("reads %i reviews with no date, where the page counts them", (count) => {
    const draw = ({ rating, text }) => `<div><i title="${rating} stars"></i><p>${text}</p></div>`;
    const html = `<section><h2>Reviews (${count})</h2>${list(REVIEWS.slice(0, count), draw)}<p>We check each review before it is shown.</p></section>`;
    expect(textsOf(shop(html))).toEqual(TEXTS.slice(0, count));
  });

  test("reads reviews that stand in the form for writing one", () => {
    const form = `<form>${list()}<h2>Write a review</h2><textarea></textarea></form>`;
    expect(textsOf(shop(form))).toEqual(TEXTS);
  });

  test("keeps pros and cons together, with their labels", () => {
    const draw = (review) =>
      card({
        ...review,
        text: `<h5>Pros</h5><div class="p">${review.text}</div><h5>Cons</h5><div class="c">Loud</div>`,
      });
    expect(textsOf(shop(list(REVIEWS, draw)))).toEqual(
      TEXTS.map((text) => `Pros\n${text}\nCons\nLoud`),
    );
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
    ["a reply by its opening", `<div><p>Hi Ann, thanks for your review! ${thanks}</p></div>`],
    ["a reply by its name", `<div class="merchantReply"><p>${thanks}</p></div>`],
    [
      "a signed reply",
      `<div><b>Tinware replied:</b><time>May 2, 2026</time><p>${thanks}</p></div>`,
    ],
    [
      "a reply that is drawn as a review",
      '<div class="x1"><span class="x5">June 2, 2026</span><div class="x6">A new lid is in the post, with our apologies.</div></div>',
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
    ["a draft above its field", `<form>${card(OTHERS[0])}<textarea></textarea></form>`],
    [
      "numbered steps",
      `<ol>${[1, 2].map((step) => `<li><b>${step}</b><p>${LONG} Now do step ${step}.</p></li>`).join("")}</ol>`,
    ],
    [
      "the average of each quality",
      `<div>${["Speed", "Value"].map((name) => `<div><p><b class="name">${name}:</b> Good</p><div>${stars(4, (on) => `<div class="${on}"></div>`)}</div></div>`).join("")}</div>`,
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
