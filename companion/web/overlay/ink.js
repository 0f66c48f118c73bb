// Colours, as #rrggbb.

/** @type {(colour: string) => number[]} */
export const channels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** Black or white, whichever reads better on the colour. @type {(colour: string) => string} */
export function inkOn(colour) {
  const [red, green, blue] = channels(colour).map((n) => (n / 255) ** 2.2);
  return red * 0.2126 + green * 0.7152 + blue * 0.0722 > 0.3 ? "#14110f" : "#ffffff";
}
