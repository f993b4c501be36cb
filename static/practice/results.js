/** How the round is going, and at its end what to revisit. */

import { judge, toRevisit } from "./round.js";
import { element, find, rowsOf, setAttribute, setText } from "../core/dom.js";

/** @import { Answer, Question } from "./round.js" */

/**
 * A mark for each question. Those reached so far lead back to theirs.
 * @param {Question[]} questions @param {Answer[]} answers @param {number} current
 */
export function drawProgress(questions, answers, current) {
  const buttons = rowsOf(find(".quiz-progress"), questions.length, () => element("button"));
  buttons.forEach((button, index) => {
    const answer = answers[index];
    const result = !answer ? "" : judge(questions[index], answer).right ? "right" : "wrong";
    setText(button, { right: "✓", wrong: "✕", "": String(index + 1) }[result]);
    setAttribute(button, "class", result);
    setAttribute(button, "aria-label", `Question ${index + 1}${result && `: ${result}`}`);
    setAttribute(button, "aria-current", index === current && "true");
    setAttribute(button, "data-go", String(index));
    button.toggleAttribute("disabled", index > answers.length);
  });
}

/**
 * Returns the score.
 * @param {Question[]} questions @param {Answer[]} answers
 * @param {(question: Question) => string} linkTo @param {(question: Question) => string} lessonOn
 */
export function drawResults(questions, answers, linkTo, lessonOn) {
  const topics = toRevisit(questions, answers);
  const cards = topics.map((misses) => {
    const rows = misses.map(({ question, index, cause }) => {
      const again = element("button", "", `Question ${index + 1}`);
      again.dataset.go = String(index);
      const link = element("a", "", "Step through it");
      link.href = linkTo(question);
      return element(
        "p",
        "row miss",
        again,
        element("span", "fills", cause || "Not answered"),
        link,
      );
    });
    const [{ question }] = misses;
    const lesson = element("a", "", "Read the lesson");
    lesson.href = lessonOn(question);
    return card(question, "wrong", rows, lesson);
  });
  const clean = new Map(questions.map((question) => [question.topic, question]));
  for (const [{ question }] of topics) clean.delete(question.topic);
  showCards(find(".to-revisit"), cards);
  showCards(find(".went-well"), [...clean.values()].map((each) => card(each, "right", [])));
  return questions.length - topics.flat().length;
}

/** A list with no cards loses its heading. @param {HTMLElement} list @param {Node[]} cards */
function showCards(list, cards) {
  list.replaceChildren(...cards);
  list.previousElementSibling?.toggleAttribute("hidden", !cards.length);
}

/** @param {Question} question @param {string} result @param {Node[]} rows @param {...Node} links */
function card({ title, remember }, result, rows, ...links) {
  const head = element("div", "row apart", element("h3", "", title), ...links);
  return element("li", `card callout ${result}`, head, element("p", "", remember), ...rows);
}
