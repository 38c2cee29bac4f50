import { expect, test } from "vitest";
import { decodeText } from "./decode.ts";

test("a stray NUL is refused, and does not turn the text into UTF-16", () => {
  const bytes = Buffer.from("It is easy to clean.\nMade of stainless steel, café style.\0\n");
  expect(() => decodeText(bytes)).toThrow("NUL");
});
