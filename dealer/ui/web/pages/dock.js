// The foot of a phone's page: this player's part, and what they can tap.

import { wordsOf } from "./cards.js";
import { post } from "./connection.js";
import { button, el, part, show } from "./dom.js";
import { drawControl } from "./forms.js";
import { forgetPicks } from "./picker.js";
import { complain, nudge } from "./signals.js";

// What has just come under a finger takes no tap for so long, so a double tap does one thing.
const SETTLING = 350;

/** @param {HTMLFieldSetElement} box */
function settle(box) {
  box.disabled = true;
  setTimeout(() => {
    box.disabled = false;
  }, SETTLING);
  return box;
}

/** @param {Control} control */
const isAwaited = (control) =>
  !["undo", "drop-out", "muck"].includes(control.does) && !control.is_dealers;

export class Dock {
  /** @param {(control: Control) => void} chooseGame */
  constructor(chooseGame) {
    this.chooseGame = chooseGame;
    /** @type {Snapshot | undefined} */
    this.snapshot = undefined;
    /** @type {Map<string, HTMLFieldSetElement>} */
    this.drawn = new Map();
    this.label = el("h2", "", "Dealing");
    /** @type {Phone["pad"]} */
    this.pad = undefined;
    this.isSending = false;
    this.awaited = "";
    this.chosen = { step: "", words: "" };
  }

  supplies() {
    return /** @type {Snapshot} */ (this.snapshot).supplies;
  }

  step() {
    return this.snapshot?.you?.step ?? "";
  }

  /** @param {Control} control @param {Answer} answer @param {string} question */
  send(control, answer = {}, question = "") {
    const pad = this.pad?.control.does === "cards" && this.pad.control !== control && this.pad;
    if (pad && control.does === "done" && pad.isWhole && !pad.control.word) {
      this.tap(pad.control, { cards: pad.cards, then_done: true });
      return;
    }
    const lost =
      pad && control.does !== "undo" && "The cards that you tapped have not been entered.";
    const asked = question || lost || control.confirm;
    if (!asked) {
      this.tap(control, answer);
      return;
    }
    const sheet = part("confirm");
    const close = () => {
      sheet.hidden = true;
    };
    const agree = () => {
      close();
      this.tap(control, answer);
    };
    const choice = el(
      "fieldset",
      "line",
      button("", close, "Go back"),
      button("main", agree, "Yes"),
    );
    show(
      sheet,
      el("div", "", el("h2", "", `${wordsOf(control.label)}?`), el("p", "", asked), settle(choice)),
    );
    sheet.hidden = false;
  }

  /** @param {Control} control @param {Answer} answer */
  async tap(control, answer) {
    const { table, you } = /** @type {Snapshot} */ (this.snapshot);
    if (this.isSending || !you) return;
    this.isSending = true;
    const key = JSON.stringify([you.step, control]);
    const box = this.drawn.get(key);
    // The server never tells a sealed choice, so the page remembers its own.
    const words = box?.querySelector(".amount > button, :scope > button")?.textContent ?? "";
    if (control.is_secret) this.chosen = { step: you.step, words };
    try {
      const tap = { control: `${control.does}:${control.word ?? ""}`, step: you.step, ...answer };
      await post("tap", { revision: table.revision, tap });
      if (this.drawn.get(key) === box) this.drawn.delete(key);
      if (this.pad?.control === control) this.pad = undefined;
      if (answer.cards) forgetPicks();
      part("message").hidden = true;
    } catch (error) {
      complain(error);
    }
    this.isSending = false;
    this.draw(/** @type {Snapshot} */ (this.snapshot));
  }

  /** @param {Snapshot} snapshot */
  draw(snapshot) {
    const { you, table } = snapshot;
    if (table.revision !== this.snapshot?.table.revision) part("confirm").hidden = true;
    if (you?.step !== this.step()) this.pad = undefined;
    this.snapshot = snapshot;
    const [controls, before] = [you?.controls ?? [], this.drawn];
    this.drawn = new Map();
    const boxes = controls.map((control) => {
      const key = JSON.stringify([you?.step, control]);
      const box = before.get(key) ?? settle(drawControl(control, this));
      this.drawn.set(key, box);
      return box;
    });
    const firstOfDealer = controls.findIndex((control) => control.is_dealers);
    /** @type {Element[]} */
    const shown = [...boxes];
    if (firstOfDealer >= 0) shown.splice(firstOfDealer, 0, this.label);
    show(part("controls"), ...shown);

    const own =
      you?.has_chosen && this.chosen.step === you.step ? `You chose: ${this.chosen.words}. ` : "";
    part("part").textContent = own + (you?.part ?? "");
    part("dock").hidden = !controls.length && !you?.part;
    const isCalling = controls.some((control) => ["game", "deal"].includes(control.does));
    const awaited = controls.some(isAwaited) || isCalling ? (you?.step ?? "") : "";
    part("dock").classList.toggle("awaited", Boolean(awaited));
    if (awaited && awaited !== this.awaited) nudge();
    this.awaited = awaited;
  }
}
