// One character's side of it: what they sense, know and want now, and why they chose as they did.

import { byId, fill, h, icon } from "../shared/dom.js";
import { eventLink } from "./events.js";

const MOST_CHOICES = 3;

const section = (heading, items, otherwise) => [
  h("h3", {}, heading),
  items.length > 0
    ? h(
        "ul",
        { class: "lines" },
        items.map((item) => h("li", {}, item)),
      )
    : h("p", { class: "aside" }, otherwise),
];

export class Character {
  constructor(player) {
    this.player = player;
    this.menu = byId("who");
    this.menu.addEventListener("change", () => player.refresh());
  }

  get who() {
    return this.menu.value;
  }

  load(reel) {
    const before = this.who;
    this.options = reel.data.cast.map(({ id, name }) =>
      h("option", { value: id, selected: id === before }, name),
    );
    fill(this.menu, this.options);
  }

  choose(who) {
    this.menu.value = who;
    this.player.inspector.isOpen = false;
    this.player.showPane("people");
  }

  views(reel) {
    return reel.table("views").get(reel.table("vantages").get(this.who)) ?? [];
  }

  /** The sprites that they sense, or null while no character's view is showing. */
  sensed(reel) {
    if (this.player.pane !== "people") return null;
    const keys = this.views(reel).flatMap(({ place, people }) => [
      `place:${place}`,
      ...people.map((who) => `who:${who}`),
    ]);
    return new Set([`who:${this.who}`, ...keys]);
  }

  show(reel) {
    if (this.player.pane !== "people") return;
    const bodies = reel.table("bodies");
    for (const option of this.options) option.hidden = !bodies.has(option.value);
    const pane = byId("mind");
    if (pane.contains(document.activeElement)) this.menu.focus({ preventScroll: true });
    if (!bodies.has(this.who)) {
      fill(pane, h("p", { class: "aside" }, "They are not on the map at this moment."));
      return;
    }
    const [place, count, state] = bodies.get(this.who);
    const { about, symbol } = reel.cast.get(this.who);
    const held = reel.table("holds").get(this.who);
    const now = [
      reel.places.get(place),
      count > 1 && `${count.toLocaleString("en")} people`,
      state,
    ];
    fill(
      pane,
      h(
        "p",
        { class: "about" },
        icon(symbol),
        h("span", {}, now.filter(Boolean).join(" · "), h("br"), h("small", {}, about)),
      ),
      section(
        "Senses",
        this.views(reel).map((view) => this.sight(reel, view)),
        "Nothing.",
      ),
      held && section("Holds", held),
      section("Wants", this.wants(reel), "Nothing of their own."),
      section("Knows", this.knows(reel), "Nothing out of the ordinary."),
      section("Chose", this.choices(reel), "Nothing yet."),
    );
  }

  sight(reel, { place, how, people, spells }) {
    const there = [
      ...people.filter((who) => who !== this.who).map((who) => reel.nameOf(who)),
      ...spells,
    ];
    return [
      h("b", {}, reel.places.get(place)),
      h("small", {}, ` (${how})`),
      `: ${there.join(", ") || "nobody else"}`,
    ];
  }

  wants(reel) {
    return (reel.table("wants").get(this.who) ?? []).map(({ text, standing, event }) => {
      const words = [`${text} `, h("small", {}, standing)];
      return event
        ? h(
            "button",
            { type: "button", class: "link", onclick: () => this.player.open(event) },
            words,
          )
        : words;
    });
  }

  knows(reel) {
    const known = reel.table("knows").get(this.who) ?? [];
    return known.map(([how, index]) =>
      eventLink(this.player, index, `${how}, ${reel.clock(reel.steps[index].t)}`),
    );
  }

  choices(reel) {
    const found = [];
    for (let index = reel.index; index > 0 && found.length < MOST_CHOICES; index -= 1) {
      const { actor, choice, causes = [] } = reel.steps[index];
      if (!choice || actor !== this.who) continue;
      const reasons = causes.map((cause) => h("li", {}, eventLink(this.player, cause, "because")));
      found.push([eventLink(this.player, index), h("ul", { class: "chain" }, reasons)]);
    }
    return found;
  }
}
