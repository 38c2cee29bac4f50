import { findBrowser } from "good-question/playwright";

/** Says once how to get a browser, where every test would say it. */
export default function requireBrowser() {
  findBrowser();
}
