import { expect, test } from "vitest";
import { isExactMatch, percent, rougeL } from "./metrics.ts";

test("ROUGE-L weighs recall 1.2 times precision", () => {
  // In common: "is it ?". Precision is 3/4 and recall 3/6.
  expect(rougeL("Is it durable?", "Is it easy to clean?")).toBeCloseTo(0.5791, 4);
  expect(rougeL("Is it easy to clean?", "Is it durable?")).toBeCloseTo(0.6224, 4);
  expect(rougeL("b a", "a b")).toBe(0.5);
  expect(rougeL("", "Is it durable?")).toBe(0);
});

test("exact match ignores only case and spacing", () => {
  expect(isExactMatch("is it USB ?", "Is it usb?")).toBe(true);
  expect(isExactMatch("Is it a USB?", "Is it USB?")).toBe(false);
});

test("a share of nothing is not a number to report", () => {
  expect(percent([true, false, false], Boolean)).toBe(33.33);
  expect(percent([], Boolean)).toBeNull();
});
