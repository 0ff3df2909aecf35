// Opening, saving and downloading.

import { byId, fill, h } from "../shared/dom.js";
import { notice, reporting } from "./notice.js";
import { call, Refusal } from "./server.js";

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export class Files {
  constructor(draft) {
    this.draft = draft;
    this.name = "scenario.yaml";
    this.version = null;
    this.savedText = "";
    this.menu = byId("open");
    const on = (target, kind, act) => target.addEventListener(kind, reporting(act));
    on(this.menu, "toggle", () => this.menu.open && this.list());
    on(byId("generate"), "click", () => this.create(true));
    on(byId("starter"), "click", () => this.create(false));
    on(byId("save"), "click", () => this.save());
    on(byId("save-as"), "click", () => this.askName(""));
    on(byId("naming-cancel"), "click", () => byId("naming").close());
    on(byId("naming"), "submit", (event) => {
      event.preventDefault();
      return this.saveAs(byId("file-name").value.trim());
    });
    on(window, "keydown", async (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      await this.save();
    });
    on(window, "beforeunload", (event) => this.isDirty && event.preventDefault());
  }

  get isDirty() {
    return this.draft.text() !== this.savedText;
  }

  get stem() {
    return this.name.replace(/\.[^.]*$/, "");
  }

  async list() {
    const listing = await call("list");
    if (JSON.stringify(listing) === this.listing) return;
    this.listing = JSON.stringify(listing);
    const choice = (kind, name) => {
      const onclick = reporting(() => this.mayDiscard() && this.open({ [kind]: name }));
      return h("button", { type: "button", onclick }, name);
    };
    const group = (heading, kind, names) =>
      names.length > 0 && [h("h3", {}, heading), names.map((name) => choice(kind, name))];
    fill(
      this.menu.lastElementChild,
      group("In your folder", "file", listing.files),
      group("Examples", "example", listing.examples),
    );
    byId("folder").textContent = `It goes in ${listing.folder}`;
  }

  mayDiscard() {
    return !this.isDirty || confirm(`Your changes to ${this.name} are not saved. Discard them?`);
  }

  async open({ file, example, draft }) {
    if (draft) return this.adopt(draft.name, draft.text, null);
    const { text, version } = await call("open", { file, example });
    this.adopt(file ?? `${example}.yaml`, text, version);
  }

  async create(generated) {
    byId("saved").textContent = "Making a scenario…";
    try {
      const { name, text } = await call("do/aside", { job: "new", generated });
      // Asked only now, since they may have gone on editing while they waited.
      if (text && this.mayDiscard()) this.adopt(name, text, null);
    } finally {
      this.showState();
    }
  }

  adopt(name, text, version) {
    this.draft.replace(text);
    Object.assign(this, { name, version, savedText: this.draft.text() });
    this.remember();
  }

  /** In the address, so that reloading the page comes back to the same file. */
  remember() {
    history.replaceState(
      null,
      "",
      this.version ? `#${new URLSearchParams({ file: this.name })}` : "/",
    );
    this.showState();
  }

  showState() {
    const state = this.isDirty
      ? "unsaved changes"
      : this.version
        ? "saved"
        : "not yet in your folder";
    byId("saved").textContent = `${this.name} · ${state}`;
  }

  async write(file, version) {
    const text = await this.draft.settledText();
    const reply = await call("save", { file, text, version });
    Object.assign(this, { name: file, version: reply.version, savedText: text });
    notice("");
    this.remember();
    await this.list();
  }

  async save() {
    if (!this.version) return this.askName("");
    try {
      await this.write(this.name, this.version);
    } catch (error) {
      if (!error.isConflict) throw error;
      this.askName(
        `${error.message} To keep both, save yours under another name.`,
        `${this.stem}-2.yaml`,
      );
    }
  }

  askName(why, name = this.name) {
    byId("naming-why").textContent = why;
    byId("file-name").value = name;
    if (!byId("naming").open) byId("naming").showModal();
    byId("file-name").select();
  }

  async saveAs(typed) {
    const name = /\.(ya?ml|json)$/i.test(typed) ? typed : `${typed}.yaml`;
    try {
      await this.write(name, name === this.name ? this.version : null);
      byId("naming").close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.askName(error.message, typed);
    }
  }
}
