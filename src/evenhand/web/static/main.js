/** Joins the parts. The server decides every phase of a game, and the page shows it. */

import { Arena } from "./arena.js";
import { drawBalance } from "./balance.js";
import { Camera } from "./camera.js";
import { Connection } from "./connection.js";
import { cue } from "./cues.js";
import { balText, byId, say, typed } from "./dom.js";
import { Framing, obstacle } from "./framing.js";
import { heldBack, showLiveHealth } from "./health.js";
import { showHud } from "./hud.js";
import { keyName, watchKeys } from "./keyboard.js";
import { drawDemo, showLesson } from "./lesson.js";
import { choices, showHistory, showMenu, watchMenu } from "./menu.js";
import { drawMirror } from "./mirror.js";
import { drawPoster } from "./poster.js";
import { drawCharts, showOutlook, showResults } from "./results.js";
import { showSettings, watchSettings } from "./settings.js";
import { Sound } from "./sound.js";
import { speak } from "./words.js";

/** @import { Body, Control, Demo, Frame, Game, History, Menu, Model, Phase, Results, Study } from "./protocol.js" */

const AWAKE_MS = 500; // A tab that is hidden or asleep draws nothing, and the server then pauses its fight.
/** @type {Record<string, string>} The button that Enter presses in each phase. */
const FOCUS = { lesson: "skip-step", framing: "begin", paused: "resume", rest: "next", results: "next" };

/** @type {{game: Game, frame: Frame | null, results: Results | null} | null} */
let playing = null;
/** @type {Body | null} */
let body = null;
/** @type {(Demo & {since: number}) | null} */
let demo = null;
/** @type {Model} */
let model = { state: "looking", progress: 0, message: "" };

let awakeAt = 0;

const notice = typed("notice", HTMLDialogElement);
const trouble = typed("trouble", HTMLDialogElement);
const arena = new Arena(typed("arena", HTMLCanvasElement), 1.25);
const framing = new Framing();
const sound = new Sound();
const connection = new Connection(
  /** @satisfies {import("./connection.js").Handlers<import("./protocol.js").Messages>} */ ({
    menu: onMenu,
    history: onHistory,
    model: onModel,
    game: onGame,
    frame: onFrame,
    body: onBody,
    demo: onDemo,
    health: showLiveHealth,
    results: onResults,
    words: speak,
    problem: ({ message }) => showProblem(message),
  }),
  onLost,
  () => showProblem(""),
);
const camera = new Camera(connection, (advice) => showTrouble("The camera is not available", advice));

/** @param {Menu} menu */
function onMenu(menu) {
  stopPlaying();
  camera.maxSide = menu.limits.picture;
  showMenu(menu);
  enter("menu");
  lookUpPlayer();
}

/** @param {History} history */
function onHistory(history) {
  showHistory(history);
  showSettings(history);
}

/** @param {Demo} shown */
function onDemo(shown) {
  demo = { ...shown, since: performance.now() };
}

/** @param {Model} status */
function onModel(status) {
  model = status;
  if (playing?.game.control === "body" && !notice.open) checkModel();
}

/** @param {Game} game */
function onGame(game) {
  playing = { game, frame: null, results: null };
  if (game.study) enterStudy(game.study);
  document.body.dataset.control = game.control;
  framing.begin(game);
  if (game.control === "keyboard") camera.close();
  else if (game.firstTime) ask(notice);
  else watchBody();
}

/** @param {Study} study */
function enterStudy(study) {
  speak(study);
  document.body.dataset.inStudy = study.showsBalance ? "with-balance" : "plain";
  camera.maxSide = study.picture;
  FOCUS.rest = "resume";
  if (study.isRemote) say("privacy", "Pictures go to the study's computer, and are never stored.");
}

/** @param {Frame} frame */
function onFrame(frame) {
  if (!playing) return;
  cue(playing.game, playing.frame, frame, sound, arena);
  playing.frame = frame;
  enter(frame.phase);
}

/** @param {Body} seen */
function onBody(seen) {
  body = seen;
  framing.notice(seen);
}

/** @param {Results} results */
function onResults(results) {
  if (!playing) return;
  playing.results = results;
  showResults(playing.game, results);
}

/** @param {string} reason */
function onLost(reason) {
  stopPlaying();
  enter("loading");
  showProblem(reason);
}

function stopPlaying() {
  playing = null;
  body = null;
  camera.close();
  for (const dialog of [notice, trouble]) dialog.close("closed");
}

/** @param {Phase | "menu" | "loading"} phase */
function enter(phase) {
  if (document.body.dataset.phase === phase) return;
  document.body.dataset.phase = phase;
  if (phase in FOCUS) byId(FOCUS[phase]).focus();
}

/** @param {Control} control */
function start(control) {
  connection.send("start", { ...choices(), control });
}

function lookUpPlayer() {
  connection.send("look_up", { player: choices().player });
}

function watchBody() {
  camera.open();
  checkModel();
}

function checkModel() {
  if (model.state === "failed") showTrouble("The pose model is not available", model.message);
}

/** @param {string} message */
function showProblem(message) {
  say("problem-text", message);
  byId("problem").hidden = !message;
}

/**
 * @param {string} title
 * @param {string} advice
 */
function showTrouble(title, advice) {
  say("trouble-title", title);
  say("trouble-text", advice);
  if (!trouble.open) ask(trouble);
}

/** @param {HTMLDialogElement} dialog */
function ask(dialog) {
  dialog.returnValue = playing?.game.study ? "camera" : "menu"; // What Escape means.
  dialog.showModal();
}

/** @param {string} answer */
function onAnswer(answer) {
  if (answer === "menu") connection.send("leave");
  if (answer === "keyboard") start("keyboard");
  if (answer !== "camera") return;
  if (model.state === "failed") {
    model = { ...model, state: "looking" };
    connection.send("retry_model");
  }
  watchBody();
}

/** @param {number} milliseconds */
function draw(milliseconds) {
  requestAnimationFrame(draw);
  if (milliseconds > awakeAt + AWAKE_MS) {
    awakeAt = milliseconds;
    connection.send("awake");
  }
  if (!playing?.frame) return drawPoster(milliseconds / 1000);
  const { game, frame, results } = playing;
  const report = (frame.phase === "rest" || frame.phase === "results") && results;
  if (report) showOutlook(game, frame, report);
  if (report) drawCharts(report);
  else arena.draw(game, frame, milliseconds / 1000);
  showHud(game, frame, body);
  if (game.control === "keyboard") return;
  drawMirror(camera.video, body);
  framing.show(body, model, heldBack(frame));
  if (frame.lesson) showLesson(frame.lesson, obstacle(body, model));
  if (frame.lesson && demo) drawDemo(demo, (milliseconds - demo.since) / 1000);
  if (report) drawBalance(report, "session; 1 is best");
  else drawBalance(frame, `session ${balText(frame.sessionBal)}`);
}

watchMenu(start, lookUpPlayer);
watchSettings((profile) => connection.send("choose", { player: choices().player, profile }), lookUpPlayer);
watchKeys(
  () => playing?.game.control === "keyboard",
  (keys) => connection.send("keys", { keys }),
);
for (const dialog of [notice, trouble]) dialog.addEventListener("close", () => onAnswer(dialog.returnValue));
for (const button of document.querySelectorAll("[data-command]")) {
  button.addEventListener("click", () => connection.send(button.getAttribute("data-command") ?? ""));
}
for (const button of document.querySelectorAll("[data-study]")) {
  button.addEventListener("click", () =>
    connection.send("study", { part: button.getAttribute("data-study") }),
  );
}
for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => sound.wake());
byId("dismiss").addEventListener("click", () => showProblem(""));
byId("sound").addEventListener("click", () => {
  sound.on = !sound.on;
  say("sound", sound.on ? "Sound on" : "Sound off");
});
addEventListener("keydown", (event) => {
  if (!playing || event.repeat || !["p", "escape"].includes(keyName(event))) return;
  const isWaiting =
    playing.frame?.phase === "paused" || (playing.frame?.phase === "rest" && playing.game.study);
  connection.send(isWaiting ? "proceed" : "pause");
});
addEventListener("blur", () => playing?.game.control === "keyboard" && connection.send("pause"));
requestAnimationFrame(draw);
