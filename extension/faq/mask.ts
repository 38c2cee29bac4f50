// Every repetition is bounded, so that a long run of one character costs linear time.
const EMAIL =
  /[\p{L}\p{N}._%+'-]{1,64}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){0,4}\.\p{L}{2,24}/gu;
const SPELT_EMAIL =
  /\b[\w.+-]{1,64}(?: ?[[(]at[\])] ?| @ | at (?=(?:gmail|yahoo|hotmail|outlook|icloud)\b))[\w-]{1,63}(?: ?[[(]dot[\])] ?| dot |\.)(?:com|net|org|edu|co\.uk)\b/gi;
const LINK =
  /\b(?:https?:\/\/|www\.|(?:instagram|facebook|tiktok|twitter|x|linkedin)\.com\/|(?:wa|t)\.me\/)\S{0,2000}[^\s.,;:!?)]/gi;
const HANDLE = /(?<![\p{L}\p{N}])@[a-z_][\w.]{1,28}\w/giu;
/** A router's own address is nobody's, and answers a question. */
const IP_ADDRESS =
  /(?<![\w.]|version |firmware )(?!(?:192\.168|10|255)\.)(?:\d{1,3}\.){3}\d{1,3}(?!\.?\d)/gi;
const STREET =
  /\b\d{1,5}[A-Za-z]? (?:\p{Lu}[\p{L}.]{0,20} |\d{1,3}(?:st|nd|rd|th) ){1,3}(?:Street|St(?!\.? Bernard)|Road|Rd|Avenue|Ave|Lane|Ln|Boulevard|Blvd|Terrace|Crescent)\b/gu;
const NUMBER = /(?<![\p{L}\p{N}$£€#/])\+?\(?\d(?:[ ().–-]{0,2}\d){6,14}(?![\p{N}/])/gu;

const PHONE_SHAPES = [
  /^\+/,
  /^(?:1[ .-]?)?\(?[2-9]\d\d\)?[ .–-]{0,2}\d{3}[ .–-]?\d{4}\b/,
  /^\(?0[1-9]\d{0,3}\)?(?:[ .-]?\d){7,8}$/,
];
const PHONE_CUE = /\b(?:call|text|phone|tel|ring|reach|contact|whatsapp|cell|mobile)\b\D{0,20}$/i;
const DATE = /^(?:\d{4}[.-]\d\d?[.-]\d\d?|\d\d?[.-]\d\d?[.-]\d{4})\b/;

/** Sizes, dates and model numbers are runs of digits too, and answer questions. */
function maskPhone(digits: string, at: number, text: string): string {
  const isPhone =
    PHONE_SHAPES.some((shape) => shape.test(digits)) ||
    PHONE_CUE.test(text.slice(Math.max(0, at - 30), at));
  return isPhone && !DATE.test(digits) ? "[phone]" : digits;
}

/** @param names the reviewer's full names, where the export gives them */
export function maskContactDetails(text: string, names: readonly string[] = []): string {
  const masked = (text.includes("@") ? text.replace(EMAIL, "[e-mail]") : text)
    .replace(SPELT_EMAIL, "[e-mail]")
    .replace(LINK, "[link]")
    .replace(HANDLE, "[handle]")
    .replace(IP_ADDRESS, "[address]")
    .replace(STREET, "[address]")
    .replace(NUMBER, maskPhone);
  return names.reduce((rest, name) => rest.replaceAll(name, "[name]"), masked);
}
