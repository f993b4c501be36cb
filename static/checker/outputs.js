/** The student's own outputs, which the tab keeps. This file has no DOM. */

import { readInTab, saveInTab } from "../core/storage.js";

/** A tab's storage is small, and drafts of programs need it too. */
const MOST_BYTES_KEPT = 1_000_000;
const KEPT = "checker outputs";

/** @typedef {{name: string, blob: Blob, bytes?: string}} Attached It has `bytes` once it is read. */
/** @typedef {string | Attached} Output */

/** @param {Output} output */
export const blobOf = (output) => typeof output === "string" ? new Blob([output]) : output.blob;

/** A browser will not read a file that has changed since it was chosen. @param {Blob} blob */
export const bytesOf = (blob) =>
  blob.arrayBuffer().catch(() => {
    throw new Error("The file has changed since it was opened, or cannot be read. Open it again.");
  });

export class OwnOutputs {
  /** The one that is being worked on, and then those that were set aside. @type {Output[]} */
  all = (readInTab(KEPT) ?? [""]).map(restored);

  /** Puts a changed output in the place of the one that is being worked on. @param {Output} output */
  change(output) {
    this.all[0] = output;
  }

  /** Turns to another output, and sets aside the one before. @param {Output} output */
  turnTo(output) {
    this.all = [output, ...this.all.filter((each) => each && each !== output)];
  }

  /** Keeps as many as fit. Gives a sentence on what a reload would lose, if anything. */
  async keep() {
    const [first] = this.all;
    const warning = this.#save();
    if (typeof first === "string" || first.bytes || first.blob.size > MOST_BYTES_KEPT) {
      return warning;
    }
    const bytes = await bytesOf(first.blob).catch(() => null);
    if (!bytes) return warning;
    // Storage holds text, so each byte becomes a character.
    first.bytes = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("");
    return this.#save();
  }

  #save() {
    let room = MOST_BYTES_KEPT;
    const stored = this.all.map((output) => {
      const { size } = blobOf(output);
      if (size > room) return null;
      room -= size;
      return typeof output === "string" ? output : { name: output.name, bytes: output.bytes };
    });
    // If these cannot be kept, a reload must not bring back what they replaced.
    saveInTab(KEPT, null);
    const isSaved = saveInTab(KEPT, [stored[0] ?? "", ...stored.slice(1).filter(Boolean)]);
    if (stored[0] === null) return "The output is too large to keep, so a reload will lose it.";
    if (!isSaved && stored.some(Boolean)) {
      return "This browser would not keep the output, so a reload will lose it.";
    }
    return stored.includes(null)
      ? "There is no room to keep an earlier output, so a reload will lose it."
      : "";
  }
}

/** @param {string | {name: string, bytes?: string}} kept @returns {Output} */
function restored(kept) {
  if (typeof kept === "string") return kept;
  const { name, bytes } = kept;
  if (bytes === undefined) return "";
  const blob = new Blob([Uint8Array.from(bytes, (character) => character.charCodeAt(0))]);
  return { name, blob, bytes };
}
