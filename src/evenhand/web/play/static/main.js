/** Joins the parts. The server decides every phase of a game, and the page shows it. */

import { balText } from "../../server/static/bal-text.js";
import { drawBalance } from "../../server/static/balance-figure.js";
import { Connection } from "../../server/static/connection.js";
import { byId, byIdAs, setText } from "../../server/static/dom.js";
import { tr } from "../../server/static/translation.js";
import { Arena } from "./arena.js";
import { heldBack, showLiveHealth } from "./assessment.js";
import { CameraSetup } from "./camera-setup.js";
import { playFrameEffects } from "./frame-effects.js";
import { Framing } from "./framing.js";
import { showHud } from "./hud.js";
import { keyName, watchKeys } from "./keyboard.js";
import { drawDemo, showLesson } from "./lesson.js";
import { choices, showHistory, showMenu, watchMenu } from "./menu.js";
import { drawMenuAnimation } from "./menu-animation.js";
import { drawCharts, showOutlook, showResults } from "./results.js";
import { showSettings, watchSettings } from "./settings.js";
import { Sound } from "./sound.js";
import { watchSoundControls } from "./sound-controls.js";
import { stopSpeaking } from "./speech.js";

/** @import { BodyView, DemoView, FrameView, GameView, HistoryView, MenuView, PlayCommand, PlayMessages, PlayRequest, ResultsView, StartGame, StudyGameView } from "../../messages.js" */

const AWAKE_MS = 500; // A tab that is hidden or asleep draws nothing, and the server then pauses its fight.
/** @type {Record<string, string>} The button that Enter presses in each phase. */
const FOCUS = { lesson: "skip-step", framing: "begin", paused: "resume", rest: "next", results: "next" };

/** @type {{game: GameView, frame: FrameView | null, results: ResultsView | null} | null} */
let playing = null;
/** @type {BodyView | null} */
let body = null;
/** @type {(DemoView & {since: number}) | null} */
let demo = null;

let awakeAt = 0;

const arena = new Arena(byIdAs("arena", HTMLCanvasElement), 1.25);
const framing = new Framing();
const sound = new Sound();
/** @type {Connection<PlayMessages, PlayRequest>} */
const connection = new Connection(
  {
    menu: onMenu,
    history: onHistory,
    model: (status) => camera.onModel(status),
    source: (source) => camera.onSource(source),
    game: onGame,
    frame: onFrame,
    body: onBody,
    demo: onDemo,
    health: showLiveHealth,
    results: onResults,
    problem: ({ message }) => showProblem(message),
    waiting: ({ message }) => showProblem(message, "notice"),
  },
  onLost,
  () => showProblem(""),
);
const camera = new CameraSetup(connection, {
  onLeave: () => connection.send({ type: "leave" }),
  onKeyboard: () => start("keyboard"),
});

/** @param {MenuView} menu */
function onMenu(menu) {
  stopPlaying();
  showMenu(menu);
  enter("menu");
  lookUpPlayer();
}

/** @param {HistoryView} history */
function onHistory(history) {
  showHistory(history);
  showSettings(history);
}

/** @param {DemoView} shown */
function onDemo(shown) {
  demo = { ...shown, since: performance.now() };
}

/** @param {GameView} game */
function onGame(game) {
  playing = { game, frame: null, results: null };
  if (game.study) enterStudy(game.study);
  document.body.dataset.control = game.control;
  framing.begin(game);
  camera.begin(game);
}

/** @param {StudyGameView} study */
function enterStudy(study) {
  document.body.dataset.inStudy = study.showsBalance ? "with-balance" : "plain";
  FOCUS.rest = "resume";
}

/** @param {FrameView} frame */
function onFrame(frame) {
  if (!playing) return;
  playFrameEffects(playing.game, playing.frame, frame, sound, arena);
  playing.frame = frame;
  enter(frame.phase);
}

/** @param {BodyView} seen */
function onBody(seen) {
  body = seen;
  framing.notice(seen);
}

/** @param {ResultsView} results */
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
  camera.end();
  sound.stopMusic();
  stopSpeaking();
}

/** @param {FrameView["phase"] | "menu" | "loading"} phase */
function enter(phase) {
  if (document.body.dataset.phase === phase) return;
  document.body.dataset.phase = phase;
  if (phase in FOCUS) byId(FOCUS[phase]).focus();
}

/** @param {StartGame["control"]} control */
function start(control) {
  connection.send({ type: "start", ...choices(), control });
}

function lookUpPlayer() {
  connection.send({ type: "look_up", player: choices().player });
}

/**
 * @param {string} message
 * @param {"fault" | "notice"} kind
 */
function showProblem(message, kind = "fault") {
  byId("problem").className = kind;
  setText("problem-text", message);
  byId("problem").hidden = !message;
}

/** @param {number} milliseconds */
function draw(milliseconds) {
  requestAnimationFrame(draw);
  if (milliseconds > awakeAt + AWAKE_MS) {
    awakeAt = milliseconds;
    connection.send({ type: "awake" });
  }
  if (!playing?.frame) return drawMenuAnimation(milliseconds / 1000);
  const { game, frame, results } = playing;
  const report = (frame.phase === "rest" || frame.phase === "results") && results;
  if (report) showOutlook(game, frame, report);
  if (report) drawCharts(report);
  else arena.draw(game, frame, milliseconds / 1000);
  showHud(game, frame, body);
  if (game.control === "keyboard") return;
  camera.drawMirror(body);
  framing.show(body, camera.obstacle(body), heldBack(frame));
  if (frame.lesson) showLesson(frame.lesson, camera.obstacle(body));
  if (frame.lesson && demo) drawDemo(demo, (milliseconds - demo.since) / 1000, game);
  if (report) drawBalance(report, tr("session; 1 is best"));
  else drawBalance(frame, tr("session {bal}", { bal: balText(frame.sessionBal) }));
}

watchMenu(start, lookUpPlayer);
watchSettings(
  (profile) => connection.send({ type: "save_profile", player: choices().player, profile }),
  lookUpPlayer,
);
watchKeys(
  () => playing?.game.control === "keyboard",
  (keys) => connection.send({ type: "keys", keys }),
);
for (const button of document.querySelectorAll("button")) {
  const { command, routine } = button.dataset;
  if (command) button.onclick = () => connection.send({ type: /** @type {PlayCommand["type"]} */ (command) });
  if (routine) button.onclick = () => connection.send({ type: "routine", name: routine });
}
for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => sound.wake());
byId("dismiss").addEventListener("click", () => showProblem(""));
watchSoundControls(sound, () => playing && connection.send({ type: "pause" }));
addEventListener("keydown", (event) => {
  if (!playing || event.repeat || !["p", "escape"].includes(keyName(event))) return;
  const isWaiting =
    playing.frame?.phase === "paused" || (playing.frame?.phase === "rest" && playing.game.study);
  connection.send({ type: isWaiting ? "proceed" : "pause" });
});
addEventListener("blur", () => playing?.game.control === "keyboard" && connection.send({ type: "pause" }));
requestAnimationFrame(draw);
