// Zooming and moving the map.

import { byId } from "../shared/dom.js";

const LARGEST_AT_REST = 1.45;
const LARGEST = 3;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

export class Viewport {
  constructor(root) {
    this.root = root;
    this.frame = null;
    new ResizeObserver(() => this.draw()).observe(root);
    byId("zoom-in").addEventListener("click", () => this.zoomBy(1.4));
    byId("zoom-out").addEventListener("click", () => this.zoomBy(1 / 1.4));
    root.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    root.addEventListener("pointermove", (event) => {
      if (event.buttons === 1) this.pan(-event.movementX, -event.movementY);
    });
    root.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key] || this.zoom === 1) return;
      event.preventDefault();
      this.pan(...ARROWS[event.key].map((step) => step * 60));
    });
  }

  /** A map of the same size keeps its zoom, so that a rerun does not lose the reader's place. */
  fit(frame) {
    if (String(frame) === String(this.frame)) return;
    const [left, top, width, height] = frame;
    Object.assign(this, { frame, zoom: 1, x: left + width / 2, y: top + height / 2 });
    this.draw();
  }

  onWheel(event) {
    event.preventDefault();
    const box = this.root.getBoundingClientRect();
    const dx = event.clientX - box.left - box.width / 2;
    const dy = event.clientY - box.top - box.height / 2;
    const before = this.scale;
    this.zoomBy(event.deltaY < 0 ? 1.12 : 1 / 1.12);
    this.pan(dx * (this.scale / before - 1), dy * (this.scale / before - 1));
  }

  zoomBy(factor) {
    this.zoom = clamp(this.zoom * factor, 1, (this.zoom * LARGEST) / this.scale);
    this.draw();
  }

  pan(dx, dy) {
    this.x += dx / this.scale;
    this.y += dy / this.scale;
    this.draw();
  }

  draw() {
    const box = this.root.getBoundingClientRect();
    if (!this.frame || !box.width || !box.height) return;
    const [left, top, width, height] = this.frame;
    this.scale = this.zoom * Math.min(box.width / width, box.height / height, LARGEST_AT_REST);
    const [wide, high] = [box.width / this.scale, box.height / this.scale];
    const [slackX, slackY] = [Math.max(0, width - wide) / 2, Math.max(0, height - high) / 2];
    this.x = clamp(this.x, left + width / 2 - slackX, left + width / 2 + slackX);
    this.y = clamp(this.y, top + height / 2 - slackY, top + height / 2 + slackY);
    this.root.setAttribute("viewBox", `${this.x - wide / 2} ${this.y - high / 2} ${wide} ${high}`);
    this.root.style.setProperty("--scale", this.scale);
    this.root.classList.toggle("zoomed", this.zoom > 1);
  }
}
