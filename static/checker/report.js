/** The verdict, and the advice beside it. */

import { sitePath, withQuery } from "../core/api.js";
import { CodePane } from "../debugger/code-pane.js";
import { colour } from "../debugger/colouring.js";
import { element, find, setAttribute, setText } from "../core/dom.js";

/** @import { Report } from "./track.js" */

export class CheckReport {
  #verdict = find(".check-verdict");
  #advice = find(".check-advice");
  #headline = find("h2 span", this.#verdict);
  #message = find("p", this.#verdict);
  #code = new CodePane(find(".listing-pane", this.#advice));
  /** The row of each Python line. @type {Record<string, number>} */
  #rows = {};
  /** The listing's language, or null for the default. @type {string | null} */
  #lang = null;
  #welcome = {
    headline: this.#headline.textContent ?? "",
    message: this.#message.textContent ?? "",
  };

  /** @param {{text: string, lines: Record<string, number>}} listing @param {string} lang */
  showListing({ text, lines }, lang) {
    this.#code.show({ rows: colour(text, lang) });
    this.#rows = lines;
    this.#lang = lang === "python" ? null : lang;
  }

  /** @param {Report | null} report */
  show(report) {
    this.say(report ?? this.#welcome, report?.verdict);
    const advised = report?.verdict !== "unconfirmed" && Boolean(report?.assumed ?? report?.bug);
    this.#advice.hidden = !advised;
    this.#advice.classList.remove("outdated");
    find(".check-welcome").hidden = advised;
    if (report && advised) this.#advise(report);
  }

  /**
   * The advice goes with the verdict that these words replace.
   * @param {{headline: string, message: string}} words @param {string} [verdict]
   */
  say({ headline, message }, verdict) {
    setAttribute(this.#verdict, "data-verdict", verdict ?? null);
    setText(this.#headline, headline);
    setText(this.#message, message);
    this.#diagnose([]);
    this.#advice.classList.add("outdated");
  }

  /** On a phone the advice is below the towers, so its gist joins the verdict. @param {unknown[]} gist */
  #diagnose(gist) {
    setText(find(".check-gist", this.#verdict), gist.filter(Boolean).join("\n"));
  }

  /** On a phone the verdict may be off the screen. */
  reveal() {
    this.#verdict.scrollIntoView({ block: "nearest" });
  }

  /** @param {Report} report */
  #advise({ assumed, discs, rule, right, bug }) {
    const part = (/** @type {string} */ name) => find(`[data-part=${name}]`, this.#advice);
    const faulty = Boolean(right ?? bug);
    this.#advice.classList.toggle("faulty", faulty);
    setText(find("h2", this.#advice), faulty ? "What to look at" : "Nothing to mend");
    part("rule").hidden = !rule;
    setText(find("span", part("rule")), rule?.text ?? "");
    setText(find("span", part("right")), right?.text ?? "Every move is the right one.");
    part("notes").replaceChildren(...(assumed?.notes ?? []).map((note) => element("li", "", note)));
    part("right").hidden = part("link").hidden = !assumed;
    const place = { move: right?.made || null, from: assumed?.from ?? 1, to: assumed?.to ?? 3 };
    const path = sitePath(`/hanoi/${discs ?? 3}/compare`);
    setAttribute(part("link"), "href", withQuery(path, { ...place, lang: this.#lang }));

    this.#diagnose([rule?.text, bug && `${bug.title}.`]);
    const lines = (bug ?? right)?.lines ?? [];
    const plain = lines.length ? "In a right program, the marked line prints that move." : "";
    setText(find("h3", part("code")), bug?.title ?? "The recursive procedure");
    setText(find("p", part("code")), bug?.advice ?? plain);
    this.#code.flag("lit", (row) => lines.some((line) => this.#rows[line] === row));
  }
}
