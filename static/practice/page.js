import { address } from "../core/address.js";
import { sitePath, withQuery } from "../core/api.js";
import { runClock } from "../core/clock.js";
import { sizeChosen } from "../core/header.js";
import { bindKeys } from "../core/keys.js";
import { playback } from "../core/playback.js";
import { goTo, resume, runScenes, whenRefused } from "../core/scenes.js";
import { Player, START } from "../core/player.js";
import { exampleLanguage, ExampleReplay } from "./example-replay.js";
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
 *   resumes: boolean, resumesLatest: boolean}} PracticeScene
 */

const FRESH_ROUND = { answers: null, missed: null, question: null };
const NO_RUN = "This program could not be loaded. Reload the page to carry on from this question.";

const stage = find(".practice");
const sentence = find(".replay-sentence");
const langMenu = /** @type {HTMLSelectElement} */ (find("[name=lang]"));
const topicMenu = /** @type {HTMLSelectElement} */ (find("[name=topics]"));
const player = new Player({ total: 0n, settle: () => START, advance: () => START });
const form = new AnswerForm(keepDraft, check);
const exhibit = new Exhibit((holds, value, index) => form.pick(holds, value, index));
/** @type {PracticeScene} */
let scene;
/** The question on screen, from 0. One past the last is the results. */
let current = 0;
/** The question's run, once it is in hand. @type {Replay | ExampleReplay | undefined} */
let replay;
/** Stands for the latest request to show a question. */
let wanted = {};

const isAnswered = () => current < scene.answers.length;
const hasQuestion = () => Boolean(scene?.questions[current]);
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

/** The words change at once, so an answer is never taken for another question. @param {number} index */
function show(index) {
  const { questions, answers, listings } = scene;
  const question = questions[current = index];
  wanted = {};
  if (replay?.question !== question) {
    replay = question && !question.code ? new Replay(question, listings, scene.lang) : undefined;
  }
  stage.dataset.topic = question?.topic ?? "results";
  stage.dataset.picture = question?.picture ?? "none";
  stage.toggleAttribute("data-answered", isAnswered());
  drawProgress(questions, answers, current);
  showLanguage();
  showLinks();
  if (!replay) player.pause();
  if (!question) return showResults();
  showHeading(
    `${index + 1} of ${questions.length} · ${question.title}`,
    question.prompt,
    question.run,
  );
  setText(find("[data-next] span"), index + 1 < questions.length ? "Next" : "Results");
  setAttribute(find("[data-side-by-side]"), "href", linkTo(question));
  const lines = replay instanceof Replay ? replay.language.lines : {};
  form.show(question, { lines }, answers[index], readInTab(draftName()) ?? []);
  if (!isAnswered() && scene.missed.includes(index + 1)) form.showHint(question);
  return showRun(question);
}

/** An example's run has to be fetched, and its panes are empty until then. @param {Question} question */
async function showRun(question) {
  const turn = wanted;
  stage.toggleAttribute("data-unrun", !replay);
  if (!replay) {
    setRichText(sentence, question.how);
    const fetched = await ExampleReplay.of(question, scene.lang).catch((refusal) => {
      if (turn === wanted) setRichText(sentence, NO_RUN);
      throw refusal;
    });
    if (turn !== wanted) return;
    replay = fetched;
    stage.removeAttribute("data-unrun");
  }
  exhibit.show(replay);
  player.pace = replay.pace;
  player.load(replay, replay.asked);
  draw();
}

function showResults() {
  const { questions, answers } = scene;
  const score = drawResults(questions, answers, linkTo, lessonOn);
  const hinted = scene.missed.filter((n) => judge(questions[n - 1], answers[n - 1]).right).length;
  const advice = score - hinted < questions.length
    ? "Revisit what went wrong, then try new questions."
    : "You think as the program does. Try new questions, or other topics.";
  const helped = hinted ? `, ${hinted} of them after a hint` : "";
  showHeading("The round is over", `${score} of ${questions.length} right${helped}`, advice);
}

/** @param {...string} texts */
function showHeading(...texts) {
  texts.forEach((text, index) => setText(find(".quiz-question").children[index], text));
}

/** The menu names the language that is on screen, and an example has no pseudocode. */
function showLanguage() {
  const isExample = Boolean(scene.questions[current]?.code);
  find("[value=pseudocode]", langMenu).toggleAttribute("disabled", isExample);
  langMenu.value = isExample ? exampleLanguage(scene.lang) : scene.lang;
}

function showTopics() {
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
  setRichText(sentence, words);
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
  const [shown, turn] = [show(current), wanted];
  find("[data-next]").focus({ preventScroll: true });
  // On a phone the verdict covers the foot of the screen, so the question makes way for the replay.
  if (getComputedStyle(find(".quiz-answer")).position === "sticky") {
    scrollBy(0, find(".quiz-question").getBoundingClientRect().bottom);
  }
  await shown;
  if (turn !== wanted) return;
  // Played from its end, a track rewinds and rests on its first beat for a moment.
  player.end();
  player.play();
}

/** @param {number} index */
function visit(index) {
  if (index < 0 || index > scene.answers.length) return;
  const results = hasQuestion() ? null : address.link;
  show(index);
  if (results && hasQuestion()) address.keepBehind(results);
  scrollTo(0, 0);
  find(".quiz-prompt").focus({ preventScroll: true });
}

/** What a clicker's forward button does. */
function goOn() {
  const { draft } = form;
  if (!hasQuestion() || !draft) visit(current + 1);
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
  topicMenu.addEventListener("change", () => goTo(chosenRound));
  onClick("[data-action=play]", () => player.toggle());
  onClick(".replay [value='-1']", step(-1));
  onClick(".replay [value='1']", step(1));
  onClick("[data-new-round]", () => goTo({ ...FRESH_ROUND, seed: Math.ceil(Math.random() * 1e6) }));
  stage.addEventListener("click", ({ target }) => {
    const index = /** @type {Element} */ (target).closest("[data-go]")?.getAttribute("data-go");
    if (index) visit(Number(index));
  });
  langMenu.addEventListener("change", () => {
    scene.lang = langMenu.value;
    replay = undefined;
    show(current);
  });
  bindKeys({
    // A key that is held down would give up one question after another.
    PageDown: ({ repeat }) => repeat || goOn(),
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
    if (!hasQuestion() || ctrlKey || metaKey || altKey || within("#size, select, dialog")) return;
    // Held down, Enter would spend the second try and then leave the verdict.
    if (key === "Enter" && event.repeat) return event.preventDefault();
    if (/^\d$/.test(key) && form.draft && !within("input")) form.focus();
    if (key !== "Enter" || within("a, button")) return;
    event.preventDefault();
    find(form.draft ? "[data-check]" : "[data-next]").click();
  });
}

playback.atStart = () => FRESH_ROUND;
whenRefused(showTopics);
wireControls();
runClock(player, draw);
runScenes(async (/** @type {PracticeScene} */ opened) => {
  if (stage.dataset.topic === "triangle") await exhibit.loadTriangle();
  scene = opened;
  const latest = scene.resumesLatest && readInTab("latest round");
  if (latest) return resume(latest.path, latest.query);
  const kept = scene.resumes && readInTab(roundName(scene.discs, scene.topics));
  if (kept?.seed === scene.seed) return resume(address.path, kept);
  showTopics();
  return show(scene.number - 1);
}, chosenRound);
exhibit.loadTriangle().then(draw);
