import { address } from "../core/address.js";
import { sitePath, withQuery } from "../core/api.js";
import { runClock } from "../core/clock.js";
import { sizeChosen } from "../core/header.js";
import { bindKeys } from "../core/keys.js";
import { playback } from "../core/playback.js";
import { goTo, resume, runScenes, whenRefused } from "../core/scenes.js";
import { Player, START } from "../core/player.js";
import { ExampleReplay } from "./example-replay.js";
import { readInTab, saveInTab } from "../core/storage.js";
import { Replay } from "./replay.js";
import { answersInLink, judge } from "./round.js";
import { announce, find, setAttribute, setRichText, setText, showPlaying } from "../core/dom.js";
import { Exhibit } from "./exhibit.js";
import { AnswerForm } from "./form.js";
import { drawProgress, drawResults } from "./results.js";

/** @import { Scene } from "../core/scenes.js" */
/** @import { Answer, Question } from "./round.js" */
/** @import { Algorithm } from "../debugger/trace.js" */
/**
 * @typedef {Scene & {seed: string, lang: string, listings: Algorithm[], questions: Question[],
 *   answers: Answer[], missed: number[], number: number, discs: number, topics: string | null,
 *   resumes: boolean}} PracticeScene
 */

const FRESH_ROUND = { answers: null, missed: null, question: null };

const stage = find(".practice");
const langMenu = /** @type {HTMLSelectElement} */ (find("[name=lang]"));
const topicMenu = /** @type {HTMLSelectElement} */ (find("[name=topics]"));
const player = new Player({ total: 0n, settle: () => START, advance: () => START });
const form = new AnswerForm(keepDraft, check);
const exhibit = new Exhibit((holds, value, index) => form.pick(holds, value, index));
/** @type {PracticeScene} */
let scene;
/** The question on screen, from 0. One past the last is the results. */
let current = 0;
/** @type {Replay | ExampleReplay | undefined} */
let replay;
/** Stands for the latest request to show a question. */
let wanted = {};

const isAnswered = () => current < scene.answers.length;
const lang = () => scene.lang === "python" ? null : scene.lang;
const linkTo = (/** @type {Question} */ { link }) =>
  lang() && (lang() === "c" || !link.includes("/code/")) ? `${link}&lang=${lang()}` : link;
const lessonOn = (/** @type {Question} */ { lesson }) =>
  withQuery(sitePath(lesson), { lang: lang() });

const roundName = (/** @type {number} */ discs, /** @type {string | null} */ topics) =>
  `practice ${discs} ${topics}`;

const draftName = () => `${roundName(scene.discs, scene.topics)} ${scene.seed} draft ${current}`;

/** Blanks that are filled but not yet checked outlast a reload, or a look at another question. */
function keepDraft() {
  saveInTab(draftName(), form.draft);
  player.onChange();
}

/** The round that this tab had reached, if any. The controls may be ahead of the scene on show. */
function chosenRound(discs = sizeChosen()) {
  const topics = topicMenu.value || null;
  return { ...FRESH_ROUND, ...readInTab(roundName(discs, topics)), topics };
}

/** @param {number} index */
async function show(index, inNewLanguage = false) {
  const { questions, answers, listings } = scene;
  const [question, turn] = [questions[index], wanted = {}];
  const kept = replay?.question === question && !inNewLanguage ? replay : undefined;
  const opened = kept ??
    (question?.code
      ? await ExampleReplay.of(question, scene.lang)
      : question && new Replay(question, listings, scene.lang));
  if (turn !== wanted) return;
  [current, replay] = [index, opened];
  stage.dataset.topic = question?.topic ?? "results";
  stage.dataset.picture = question?.picture ?? "none";
  stage.toggleAttribute("data-answered", isAnswered());
  drawProgress(questions, answers, current);
  if (replay) {
    const title = `${index + 1} of ${questions.length} · ${question.title}`;
    showHeading(title, question.prompt, question.run);
    setText(find("[data-next] span"), index + 1 < questions.length ? "Next" : "Results");
    setAttribute(find("[data-side-by-side]"), "href", linkTo(question));
    form.show(question, replay.language, answers[index], readInTab(draftName()) ?? []);
    if (!isAnswered() && scene.missed.includes(index + 1)) form.showHint(question);
    exhibit.show(replay);
    player.pace = replay.pace;
    player.load(replay, replay.asked);
  } else {
    player.pause();
    const score = drawResults(questions, answers, linkTo, lessonOn);
    const hinted = scene.missed.filter((n) => judge(questions[n - 1], answers[n - 1]).right).length;
    const advice = score - hinted < questions.length
      ? "Revisit what went wrong, then try new questions."
      : "You think as the program does. Try new questions, or other topics.";
    const helped = hinted ? `, ${hinted} of them after a hint` : "";
    showHeading("The round is over", `${score} of ${questions.length} right${helped}`, advice);
  }
  showLinks();
  draw();
}

/** @param {...string} texts */
function showHeading(...texts) {
  texts.forEach((text, index) => setText(find(".quiz-question").children[index], text));
}

function showMenus() {
  langMenu.value = scene.lang;
  topicMenu.value = scene.topics ?? "";
  if (topicMenu.selectedIndex < 0) {
    topicMenu.add(new Option("Chosen topics", scene.topics ?? "", true, true));
  }
}

function showLinks() {
  const round = { seed: scene.seed, topics: scene.topics, lang: lang() };
  const reached = {
    answers: answersInLink(scene.answers),
    missed: scene.missed.join(",") || null,
    question: isAnswered() ? current + 1 : null,
  };
  const query = { ...round, ...reached };
  address.update(query);
  // Leaving the page, or trying other topics or another number of discs, must not lose the round.
  saveInTab(roundName(scene.discs, scene.topics), { seed: scene.seed, ...reached });
  saveInTab("latest round", { path: address.path, query });
  setAttribute(find("[data-sheet]"), "href", withQuery(`${address.path}/worksheet`, round));
}

function draw() {
  if (!replay) return;
  const { frame, playing } = player;
  exhibit.draw(replay, frame, form.draft);
  const words = isAnswered() ? replay.sentenceAt(frame.to) : replay.question.how;
  setRichText(find(".replay-sentence"), words);
  showPlaying(find("[data-action=play]"), playing, "Replay");
  if (!player.moving) announce(words);
}

/** @param {Answer} given */
function check(given) {
  const question = scene.questions[current];
  if (judge(question, given).right || scene.missed.includes(current + 1)) return answer(given);
  scene.missed.push(current + 1);
  form.showHint(question);
  showLinks();
}

/** @param {Answer} given */
async function answer(given) {
  if (isAnswered()) return;
  scene.answers.push(given);
  saveInTab(draftName(), null);
  await show(current);
  find("[data-next]").focus({ preventScroll: true });
  // On a phone the verdict covers the foot of the screen, so the question makes way for the replay.
  if (getComputedStyle(find(".quiz-answer")).position === "sticky") {
    scrollBy(0, find(".quiz-question").getBoundingClientRect().bottom);
  }
  // Played from its end, a track rewinds and rests on its first beat for a moment.
  player.end();
  player.play();
}

/** @param {number} index */
async function visit(index) {
  if (index < 0 || index > scene.answers.length) return;
  const results = replay ? null : address.link;
  await show(index);
  if (results && replay) address.keepBehind(results);
  scrollTo(0, 0);
  find(".quiz-prompt").focus({ preventScroll: true });
}

/** What a clicker's forward button does. */
function goOn() {
  const { draft } = form;
  if (!replay || !draft) visit(current + 1);
  else answer(draft.includes(null) ? [] : /** @type {Answer} */ (draft));
}

function wireControls() {
  /** @param {string} selector @param {() => void} action */
  const onClick = (selector, action) => find(selector).addEventListener("click", action);
  const step = (/** @type {number} */ count) => () => isAnswered() && player.step(count);
  onClick("[data-reveal]", () => answer([]));
  // After Check or Next, other things stand where it stood, so the rest of a double tap is dropped.
  let tappedAction = false;
  addEventListener("click", (event) => {
    if (event.detail < 2) {
      tappedAction = event.composedPath().includes(find(".quiz-answer .actions"));
    }
    if (event.detail < 2 || !tappedAction) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
  onClick("[data-next]", goOn);
  topicMenu.addEventListener("change", () => goTo(chosenRound()));
  onClick("[data-action=play]", () => player.toggle());
  onClick(".replay [value='-1']", step(-1));
  onClick(".replay [value='1']", step(1));
  onClick("[data-new-round]", () => goTo({ ...FRESH_ROUND, seed: Math.ceil(Math.random() * 1e6) }));
  stage.addEventListener("click", ({ target }) => {
    const index = /** @type {Element} */ (target).closest("[data-go]")?.getAttribute("data-go");
    if (index) visit(Number(index));
  });
  langMenu.addEventListener("change", () => {
    const before = scene.lang;
    scene.lang = langMenu.value;
    show(current, true).catch((refusal) => {
      langMenu.value = scene.lang = before;
      throw refusal;
    });
  });
  bindKeys({
    PageDown: goOn,
    PageUp: () => visit(current - 1),
    ArrowRight: step(1),
    ArrowLeft: step(-1),
    " ": () => isAnswered() && player.toggle(),
  });
  // Typing goes to the blanks, and Enter checks or goes on, unless a control has the focus.
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const within = (/** @type {string} */ selector) =>
      /** @type {Element} */ (target).closest(selector);
    if (!replay || ctrlKey || metaKey || altKey || within("#size, select, dialog")) return;
    if (/^\d$/.test(key) && form.draft && !within("input")) form.focus();
    if (key !== "Enter" || within("a, button")) return;
    event.preventDefault();
    find(form.draft ? "[data-check]" : "[data-next]").click();
  });
}

playback.atStart = () => FRESH_ROUND;
whenRefused(showMenus);
wireControls();
runClock(player, draw);
runScenes(async (/** @type {PracticeScene} */ opened) => {
  if (stage.dataset.topic === "triangle") await exhibit.loadTriangle();
  scene = opened;
  const latest = scene.resumes && readInTab("latest round");
  if (latest) return resume(latest.path, latest.query);
  showMenus();
  return show(scene.number - 1);
}, chosenRound);
exhibit.loadTriangle().then(draw);
