import { expect, test } from "vitest";
import { namesIn } from "./judge.ts";

test.each([
  ["Does it work with a Pixel 8?", ["pixel", "8"]],
  ["Does it fit iPads?", ["ipad"]],
  ["Is Bluetooth included?", ["bluetooth"]],
  ["Can I wash it?", []],
  ["Is It Good for Kids?", []],
  ["DOES IT FIT A PS5?", ["ps5"]],
])("%j names %j", (question, names) => {
  expect(namesIn(question)).toEqual(names);
});
