/** The code page: an example or a student's own program, in the editor or in the debugger. */

import { address } from "../core/address.js";
import { needed, RequestError, sitePath } from "../core/api.js";
import { find, flash } from "../core/dom.js";
import { showHeading } from "../core/header.js";
import { bindKeys } from "../core/keys.js";
import { verbatim } from "../core/messages.js";
import { playback } from "../core/playback.js";
import { goTo, runScenes, stayHere, whenRefused } from "../core/scenes.js";
import { player } from "../debugger/dock.js";
import { atStep } from "../debugger/run-track.js";
import { followEdit } from "../editor/lent-answer.js";
import { rememberProgram } from "../editor/recent-programs.js";
import { Bar } from "./bar.js";
import { current, pushOwnPage, queryAt, setPlace, setProgram } from "./current.js";
import { Editing } from "./editing.js";
import { programFromFiles } from "./files.js";
import { readFragment } from "./link.js";
import { findIllegalMove, wrongMoveOf } from "./pictures.js";
import { programOf, Unreadable } from "./program.js";
import { OWN_PROGRAMS, ProgramMenu } from "./program-menu.js";
import { dropOtherRun, panes, showRun } from "./run-show.js";
import { loadStep, sandboxStarted, trackOf } from "./running.js";

/** @import { Heading } from "../core/header.js" */
/** @import { Scene } from "../core/scenes.js" */
/** @import { Run } from "../debugger/run.js" */
/** @import { LoopView } from "../loops/view.js" */
/** @import { Example } from "./bar.js" */
/** @import { Place } from "./link.js" */
/** @import { Program } from "./program.js" */
/**
 * @typedef {Scene & {example: Example, lang: string, code: string, step: string, loop: boolean,
 *   stage: string | null, tab: string, run: Run | null, sandboxReady: boolean,
 *   ownHeading: Heading}} CodeScene
 */

const SLOW_MS = 400;

/** @type {HTMLSelectElement} */
const languageMenu = find(".code-run [name=lang]");
const bar = new Bar({
  onArguments: (changes) => goTo({ ...changes, step: null }),
  onShow: (step) => player.seek(atStep(step)),
  onAnswer(kind, text) {
    const input = `${current.program.input.replace(/[^\n]$/, "$&\n")}${text}\n`;
    change(kind === "call" ? { call: text } : { input });
    run({ step: kind === "call" ? null : player.position.move }, { asked: true });
  },
});
const editing = new Editing({
  onChange: change,
  onOpen() {
    // A run or a loop that is still on its way would take the editor from under the student.
    latest.abort();
    bar.remark("");
    player.pause();
    // The run is out of sight, and may be of older code, so Share must not offer to play it.
    playback.player = undefined;
    panes.tabs.choose("code");
  },
  onRun: () => run(current.placeInRun, { asked: true }),
});
const menu = new ProgramMenu({
  onExample(name, languages) {
    const unset = Object.fromEntries(Object.keys(address.query).map((key) => [key, null]));
    const lang = languages.includes("c") && languageMenu.value === "c" ? "c" : null;
    goTo({ ...unset, step: null, lang }, sitePath(`/code/${name}`));
  },
  onProgram: (chosen) => openOwn(chosen ?? programOf({ lang: current.program.lang })),
  onFiles: (files) => programFromFiles(files, current.program).then(openOwn, showUnreadable),
});

/** @type {CodeScene} */
let scene;
/** @type {LoopView | undefined} */
let loopView;
let latest = new AbortController();

/** @param {CodeScene} opened */
async function openScene(opened) {
  scene = opened;
  const linked = await readFragment(address.fragment).catch((error) => error);
  if (linked?.program) {
    openProgram(linked.program, null);
    return run(linked.place);
  }
  address.fragment = "";
  openProgram(programOf({ code: scene.code, lang: scene.lang }), scene.example);
  const { step, loop, stage, tab, run: first } = scene;
  await run({ step: BigInt(step), loop, stage: stage ?? undefined, tab }, { first });
  if (linked) showUnreadable(linked);
}

/** @param {unknown} error */
function showUnreadable(error) {
  if (!(error instanceof Unreadable)) throw error;
  bar.say({ message: verbatim(error.message) });
}

/** @param {Program} program @param {Example | null} example */
function openProgram(program, example) {
  setProgram(program, example);
  showProgram();
  bar.say(null);
}

function showProgram() {
  const { program, example } = current;
  languageMenu.value = program.lang;
  for (const option of languageMenu.options) {
    option.disabled = Boolean(example && !example.languages.includes(option.value));
  }
  menu.show(example?.name);
  bar.showExample(example);
  bar.showWayBack(program.code);
  editing.show(program);
  if (!example) showHeading(scene.ownHeading);
}

/** @param {Program} own */
function openOwn(own) {
  stayHere();
  pushOwnPage();
  openProgram(own, null);
  rememberProgram(OWN_PROGRAMS, own);
  run({ step: null }, { asked: true });
}

/** @param {Partial<Program>} changes @param {boolean} [replaced] Whether the old text is gone. */
function change(changes, replaced = false) {
  latest.abort();
  stayHere();
  const { program, example } = current;
  if (example) pushOwnPage();
  followEdit(program.code, changes.code ?? program.code);
  openProgram({ ...program, ...changes }, null);
  rememberProgram(OWN_PROGRAMS, current.program, example || replaced ? null : program);
  setPlace({ step: null });
  // A run stays in sight while its program is being mended.
  if (replaced) dropOtherRun();
}

/**
 * @param {Place} at
 * @param {{first?: Run | null, asked?: boolean}} [how] `asked` says that the student pressed Run.
 */
async function run(at, { first, asked = false } = {}) {
  latest.abort();
  const { signal } = latest = new AbortController();
  const { program } = current;
  player.pause();
  loopView?.close();
  setPlace(at);
  // If this run never comes, the next press of Run must lead to the same place.
  current.placeInRun = at;
  if (!first) dropOtherRun();
  if (!program.code.trim()) return bar.say(null), editing.open();
  const slow = setTimeout(
    () => signal.aborted || bar.remark("Running…"),
    SLOW_MS,
  );
  try {
    if (!scene.sandboxReady) {
      clearTimeout(slow);
      bar.remark("Getting ready to run code. The first time takes some seconds…");
      scene.sandboxReady = await sandboxStarted().then(() => true);
    }
    const track = await trackOf(program, { first, signal });
    const illegal = await findIllegalMove(track);
    // The loop counts its steps in its own way.
    const step = await loadStep(track, at.loop ? 0n : at.step);
    signal.throwIfAborted();
    if (illegal) track.run.notes.push({ ...illegal, step: String(illegal.step), line: 0 });
    bar.report(track, wrongMoveOf(track, illegal));
    showRun(track, { step, stop: illegal?.step, options: scene.options });
    if (at.tab && !at.loop) panes.tabs.choose(at.tab);
    const { error, total } = track.run;
    if (total === "0" && error && !error.file) editing.open({ ...error, line: error.line || 1 });
    else editing.close();
    if (asked) bar.focusQuestion();
    clearTimeout(slow);
    if (at.loop && !editing.isOpen) await openLoop(at);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof RequestError)) throw error;
    bar.say(error);
    editing.open();
  } finally {
    clearTimeout(slow);
  }
}

/** @param {Place} at */
async function openLoop(at) {
  const { signal } = latest;
  const { LoopView } = await needed(import("../loops/view.js"));
  loopView ??= new LoopView({
    onClose: () => run(current.placeInRun),
    onEdit: (code) => (openOwn({ ...current.program, code }), flash("This is now your program.")),
    onPlace: setPlace,
    link: queryAt,
  });
  bar.remark("Making the loop, and checking it against the program…");
  const refusal = await loopView.open(current.program, at, signal).catch((error) =>
    signal.aborted ? "" : error.message
  );
  if (!signal.aborted) bar.remark(refusal ?? "");
}

languageMenu.addEventListener("change", () => {
  const lang = languageMenu.value === "c" ? "c" : "python";
  if (current.example) return goTo({ lang, step: null });
  change({ lang });
  if (!editing.isOpen) run({ step: null });
});
find("[data-edit]").addEventListener("click", () => editing.open());
find("[data-run]").addEventListener("click", () => run(current.placeInRun, { asked: true }));
find("[data-loop]").addEventListener("click", async () => {
  const before = address.link;
  await openLoop({ step: 0n, stage: "calls" });
  if (loopView?.isOpen) address.keepBehind(before);
});
// A click on a line's text edits it. A click on its number is left to run to the line.
find(".code-run .listing").addEventListener("click", (event) => {
  const line = /** @type {Element} */ (event.target).closest(".line");
  const onNumber = /** @type {Element} */ (event.target).closest(".line-number");
  if (!line || onNumber || !event.detail || event.shiftKey || String(getSelection())) return;
  event.stopPropagation();
  editing.open({ line: Number(line.getAttribute("data-row")) });
}, true);
bindKeys({ e: () => loopView?.isOpen || editing.open() });
addEventListener("first-picture", () => editing.load(), { once: true });
whenRefused(showProgram);
runScenes(openScene);
