// The table's screen. It sends nothing.

import { newDrawing } from "./cards.js";
import { clock, count, field, places, seating, setClock } from "./clock.js";
import { follow } from "./connection.js";
import { el, fitAll, part, show } from "./dom.js";
import { chime } from "./signals.js";
import * as draw from "./table.js";

const voice = part("voice");
/** @type {number | undefined} */
let spoken;
let alertedAt = -1;

/** @param {string} words */
function speak(words) {
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = "en";
  speechSynthesis.speak(utterance);
}

const isSpeaking = () => voice.getAttribute("aria-pressed") === "true";

voice.hidden = !("speechSynthesis" in window);
voice.addEventListener("click", () => {
  voice.setAttribute("aria-pressed", String(!isSpeaking()));
  if (isSpeaking()) speak("The voice is on.");
  else speechSynthesis.cancel();
});

/** For a board of several rows, or a crowd on an upright tablet. @param {View} table */
function seatedAtSides(table) {
  const seats = table.seats.map(draw.seat);
  const half = Math.ceil(seats.length / 2);
  const column = (/** @type {Element[]} */ some) => el("div", "fit", el("div", "column", ...some));
  const middle = el("div", "felt", draw.middle(table));
  return el(
    "div",
    "sides",
    column(seats.slice(half).reverse()),
    middle,
    column(seats.slice(0, half)),
  );
}

/** Clockwise: along the top, down the right, back along the bottom. @param {View} table */
function seated(table) {
  const seats = table.seats.map(draw.seat);
  const ends = seats.length > 3 && innerWidth > innerHeight ? 1 : 0;
  const top = Math.ceil((seats.length - 2 * ends) / 2);
  return el(
    "div",
    `table${seats.length > 10 ? " crowded" : ""}${table.hand ? " dealt" : ""}`,
    el("div", "felt"),
    el("div", "row", ...seats.slice(0, top)),
    el(
      "div",
      "across",
      ends > 0 && seats[seats.length - 1],
      draw.middle(table),
      ends > 0 && seats[top],
    ),
    el("div", "row lower", ...seats.slice(top + ends, seats.length - ends).reverse()),
  );
}

/** @param {NonNullable<View["hand"]>} hand @param {number} most */
function steps(hand, most) {
  const first = Math.max(0, Math.min(hand.step - 1, hand.steps.length - most));
  const items = hand.steps.map((step, at) =>
    el("li", at === hand.step ? "now" : at < hand.step ? "past" : "", step),
  );
  const list = el("ol", "steps", ...items.slice(first, first + most));
  list.start = first + 1;
  return el("div", "fit", list);
}

/** @param {string[]} rows */
function joinCode(rows) {
  const canvas = el("canvas", "");
  canvas.width = canvas.height = rows.length + 8;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] === "1") pen.fillRect(x + 4, y + 4, 1, 1);
  });
  return el("figure", "code", canvas, el("figcaption", "", "Scan, and tap your name"));
}

/** In a break, and whenever there is no hand to look at. @param {View} table */
function isClockLarge(table) {
  const hasResult = table.result?.script.length && !table.tournament?.on_break;
  return !table.hand && !hasResult;
}

/** @param {View} table */
function ofTournament(table) {
  const now = table.tournament;
  if (!now || now.state === "over") return null;
  const stacks = table.keeps_money && !table.hand && isClockLarge(table) && stackList(table);
  return el(
    "div",
    "fit",
    el("div", "small", !isClockLarge(table) && clock(now), field(now), stacks),
  );
}

/** @param {Snapshot} snapshot */
function scene({ table, settled, supplies }) {
  const now = table.tournament;
  if (settled && now) {
    const paying = draw.settlement({ ...settled, net: [] }, supplies.currency);
    paying.classList.toggle("long", settled.payments.length > 12);
    const paid = now.places.filter(([, , won]) => won).length;
    return el(
      "div",
      "felt fit",
      el("div", "ending", places(now, Math.max(3, Math.min(paid, 15))), paying),
    );
  }
  if (now && isClockLarge(table)) {
    const isFinding = Object.keys(now.tables).length > 1 && now.state === "not started";
    return el("div", "felt fit", isFinding ? seating(now) : clock(now));
  }
  if (settled && table.prompt.kind !== "count") {
    return el("div", "felt fit", draw.settlement(settled, supplies.currency));
  }
  if (table.result && table.stage === "playing")
    return el("div", "felt fit", draw.showdown(table.result));
  const isTight = innerWidth > innerHeight ? draw.depth(table) > 1 : table.seats.length > 8;
  return isTight ? seatedAtSides(table) : seated(table);
}

/** @param {View} table */
function stackList(table) {
  const rows = table.seats.map((seat) =>
    el("p", "net", el("bdi", "", seat.name), el("strong", "", seat.stack)),
  );
  return el("div", "stacks", ...rows);
}

/** @param {View} table */
function stacks(table) {
  const isShown = table.keeps_money && table.result && table.stage === "playing";
  return isShown && el("div", "fit", stackList(table));
}

/** @param {Snapshot} snapshot */
function drawAll(snapshot) {
  const { table, code, say, phones } = snapshot;
  const hint = !code && !table.hand && !phones.some(([, taken]) => taken);
  const most = code || innerHeight > innerWidth ? 3 : 7;
  newDrawing();
  show(part("heading"), draw.heading(table), draw.reminders(table));
  show(part("main"), scene(snapshot));
  show(
    part("side"),
    code && joinCode(code),
    ofTournament(table) ?? (table.hand ? steps(table.hand, most) : stacks(table)),
    hint && el("p", "note", "To show the code for joining here, the host types /share code"),
  );
  const now = el("div", "", draw.turn(table), ...draw.told(table));
  // Where no hands are dealt here, who is out and who moves where is the news.
  const news = table.prompt.kind === "clock" ? el("div", "", ...draw.news(table)) : null;
  const isLatest = alertedAt === table.revision;
  const foot = isLatest ? el("p", "said", snapshot.alert.text) : !news && draw.said(table);
  show(part("now"), el("div", "fit", news ?? now), foot);
  count();
  fitAll();
  if (say && isSpeaking() && spoken !== table.revision) speak(say);
  spoken = table.revision;
  window.onresize = () => drawAll(snapshot);
}

follow("screen", (snapshot) => {
  if (setClock(snapshot)) {
    alertedAt = snapshot.table.revision;
    chime();
    if (isSpeaking()) speak(snapshot.alert.say);
  }
  drawAll(snapshot);
});
