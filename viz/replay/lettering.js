// Words on a map that is drawn small. They grow to stay readable, as far as they have room.

const MOST_GROWTH = 1.4; // as in mapping/parts.py
// Unlike an SVG element, a canvas can measure while the map is hidden.
const ruler = document.createElement("canvas").getContext("2d");

/** Tell the stylesheet how large each piece of text in a sprite is, and may become. */
export function letGrow(sprite, font) {
  for (const words of sprite.querySelectorAll("text")) {
    const size = Number(words.getAttribute("font-size"));
    ruler.font = `${words.closest("[font-weight]") ? 600 : 400} ${size}px ${font}`;
    const fits =
      Number(words.dataset.room ?? Infinity) / ruler.measureText(words.textContent).width;
    words.style.setProperty("--size", `${size}px`);
    words.style.setProperty("--most", Math.max(1, Math.min(fits, MOST_GROWTH)));
  }
}
