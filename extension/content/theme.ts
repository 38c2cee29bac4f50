import type { Theme } from "../view.ts";

const DARK_PAGE = "#161616";

/** A canvas reads every syntax of colour, and blends the see-through ones. */
const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

function blend(colors: readonly string[]): Omit<Theme, "fontFamily"> {
  for (const color of ["white", ...colors]) {
    if (canvas) canvas.fillStyle = color;
    canvas?.fillRect(0, 0, 1, 1);
  }
  const [red = 255, green = 255, blue = 255] = canvas?.getImageData(0, 0, 1, 1).data ?? [];
  const isDark = 0.299 * red + 0.587 * green + 0.114 * blue < 128;
  return { background: `rgb(${red} ${green} ${blue})`, isDark };
}

/** The look of the page around `element`. */
export function themeAt(element: Element): Theme {
  const { color, fontFamily } = getComputedStyle(element);
  const layers: string[] = [];
  let behind = element.parentElement;
  while (behind) {
    const { backgroundColor, backgroundImage } = getComputedStyle(behind);
    if (backgroundImage !== "none") break;
    layers.unshift(backgroundColor);
    behind =
      behind.parentElement ?? ((behind.parentNode as ShadowRoot | null)?.host as HTMLElement);
  }
  // Where no colour is painted, or a picture is, the text tells whether the page is dark.
  return { ...blend([blend([color]).isDark ? "white" : DARK_PAGE, ...layers]), fontFamily };
}
