// The map. Python draws every sprite; this moves them, and adds the walkers and observers' lines.

import { byId, drawing, fill, h, icon, pressable, svg } from "../shared/dom.js";
import { GAZE_KEY, gazeLines } from "./gaze.js";
import { letGrow } from "./lettering.js";
import { Viewport } from "./viewport.js";

export class MapView {
  constructor(player) {
    this.player = player;
    this.root = byId("map");
    this.viewport = new Viewport(this.root);
  }

  load(reel) {
    const { backdrop, font, frame, legend } = reel.data.map;
    this.layers = [svg("g"), svg("g"), svg("g", { class: "pieces" })];
    this.gaze = svg("g", { class: "gaze" });
    this.road = svg("g");
    this.sprites = new Map();
    this.walkers = new Map();
    this.castings = new Map(reel.data.castings.map(([id, key]) => [`spell:${id}`, key]));
    const [lines, places, pieces] = this.layers;
    fill(this.root, drawing(backdrop), lines, places, this.gaze, pieces, this.road);
    this.root.style.fontFamily = font;
    this.viewport.fit(frame);
    fill(
      byId("legend"),
      [...legend, GAZE_KEY].map(([symbol, meaning]) => h("li", {}, icon(symbol), meaning)),
    );
  }

  show(reel) {
    const wanted = reel.table("sprites");
    for (const [key, { element }] of this.sprites) {
      if (wanted.has(key)) continue;
      element.remove();
      this.sprites.delete(key);
    }
    for (const [key, [layer, x, y, look]] of wanted) {
      const sprite = this.sprites.get(key) ?? this.add(key, layer);
      sprite.element.style.transform = `translate(${x}px, ${y}px)`;
      if (sprite.look === look) continue;
      sprite.look = look;
      fill(sprite.element, [...drawing(reel.data.map.looks[look]).childNodes]);
      letGrow(sprite.element, reel.data.map.font);
    }
    this.highlight(reel);
    this.glide(reel);
  }

  add(key, layer) {
    const element = svg("g", { "data-key": key });
    const { character, audience } = this.player;
    if (key.startsWith("who:")) pressable(element, () => character.choose(key.slice(4)));
    if (key.startsWith("spell:")) pressable(element, () => audience.choose(this.castings.get(key)));
    this.layers[layer].append(element);
    this.sprites.set(key, { element });
    return this.sprites.get(key);
  }

  highlight(reel) {
    const { audience, character } = this.player;
    const panel = audience.onTheMap(reel);
    const observers = new Set(panel?.lines.map(([who]) => `who:${who}`));
    const sensed = character.sensed(reel);
    const actor = `who:${reel.steps[reel.index].actor ?? ""}`;
    const placeOf = (key) =>
      reel.table("lies").get(key) ?? reel.table("panels").get(this.castings.get(key))?.place;
    for (const [key, { element }] of this.sprites) {
      const subject = /^(spell|thing):/.test(key) ? `place:${placeOf(key)}` : key;
      const canFade = /^(who|place):/.test(subject);
      element.classList.toggle("observing", observers.has(key));
      element.classList.toggle("acting", key === actor);
      element.classList.toggle("chosen", Boolean(sensed) && key === `who:${character.who}`);
      element.classList.toggle("unsensed", Boolean(sensed) && canFade && !sensed.has(subject));
    }
    fill(this.gaze, panel ? gazeLines(reel, panel, this.sprites) : []);
  }

  /** A traveller keeps their seat until they arrive, since that is where they count as being. */
  glide(reel) {
    const { t } = reel;
    const under = reel.data.map.journeys.filter(
      ({ stops }) => stops[0][0] < t && t < stops.at(-1)[0],
    );
    const walking = new Map(under.map((journey) => [journey.who, journey]));
    for (const [who, element] of this.walkers) {
      if (walking.has(who)) continue;
      element.remove();
      this.walkers.delete(who);
      this.sprites.get(`who:${who}`)?.element.classList.remove("away");
    }
    for (const [who, { stops, to }] of walking) {
      const next = stops.findIndex(([when]) => when >= t);
      const [[t0, x0, y0], [t1, x1, y1]] = [stops[next - 1], stops[next]];
      const share = (t - t0) / (t1 - t0);
      const element = this.walkers.get(who) ?? this.addWalker(reel.cast.get(who));
      element.firstChild.textContent = `${reel.nameOf(who)}, on the way to ${to}`;
      element.setAttribute(
        "transform",
        `translate(${x0 + (x1 - x0) * share} ${y0 + (y1 - y0) * share})`,
      );
      this.sprites.get(`who:${who}`)?.element.classList.add("away");
    }
  }

  addWalker({ id, symbol }) {
    const disc = svg("circle", { r: 13, class: "walker" });
    const element = svg(
      "g",
      {},
      svg("title"),
      svg("g", { transform: "scale(0.84)" }, disc, drawing(symbol)),
    );
    this.road.append(element);
    this.walkers.set(id, element);
    return element;
  }
}
