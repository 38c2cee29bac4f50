import fc from "fast-check";
import { expect, test } from "vitest";
import { read, shop } from "../../test/fixtures/pages/shop.ts";
import { productIdOf } from "./product-id.ts";

const idOf = (path, title = "Tin Kettle") => productIdOf(new URL(path, "https://shop.test"), title);

test.each([
  ["/products/kettle", "/collections/tea/products/kettle/?variant=12&utm_source=x#reviews"],
  ["/products/kettle", "/products/kettle/reviews?page=2&unheard_of=1"],
  ["/Tin-Kettle/dp/B012345678/ref=sr_1?th=1", "/product-reviews/B012345678"],
  ["/product.php?id=7", "/product.php?gclid=a&id=7&color=red#tab-2"],
  ["/tin-kettle-2l.html", "/tin-kettle-2l.html?cjevent=9#/1-size-s"],
  ["/tin-tea-kettle", "/tin-tea-kettle?utm_medium=x&variant=3#photos"],
  ["/#/product/7", "/?fbclid=a#/product/7/reviews"],
])("%s and %s are one product", (one, other) => {
  expect(idOf(one)).toBe(idOf(other));
});

test.each([
  "/products/@",
  "/products/100200300/kettle-@",
  "/maker-@/products/mug",
  "/product.php?id=@",
  "/index.php?route=product/product&product_id=@",
  "/shop/view?x=@",
  "/products/detail?sku=@",
  "/tin-tea-kettle?pid=@",
  "/#/product/@",
  "/store#!/Kettle/p/@",
  "/app#item=@",
  "/shop#@",
  "/kitchen-and-dining?show=@",
])("%s tells products apart", (form) => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(), { minLength: 2, maxLength: 2 }), ([one, other]) => {
      expect(idOf(form.replace("@", one))).not.toBe(idOf(form.replace("@", other)));
    }),
    { numRuns: 25 },
  );
});

test("where the address names nothing, the title does", () => {
  expect(idOf("/product", "Tin Kettle")).not.toBe(idOf("/product", "Steel Toaster"));
});

test("a shop's rule finds its id", () => {
  for (const path of ["/ip/Tin-Kettle/4321", "/reviews/product/4321"]) {
    expect(read(shop(""), { url: `https://www.walmart.com${path}` }).productId).toBe("4321");
  }
});

test("any address gives an id", () => {
  fc.assert(
    fc.property(
      fc.webUrl({ withQueryParameters: true, withFragments: true }),
      (url) => idOf(url) !== "",
    ),
  );
});
