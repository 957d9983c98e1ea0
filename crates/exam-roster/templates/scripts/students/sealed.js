// The sealed students' page. It opens an entry that `students/sealed.rs` made, whose comment gives
// the scheme. The browser's own cryptography is missing over plain HTTP, hence the library.

"use strict";

const NONCE_LENGTH = 12;

/** @type {{ salt: string, rounds: number, entries: Record<string, string> }} */
const { salt, rounds, entries } = data;
/** @type {HTMLInputElement} */
const idBox = byId("query");

/**
 * The text that is sealed under `password`, if there is any.
 * @param {string} password
 */
function unseal(password) {
  const derived = noble.pbkdf2(noble.sha512, password, salt, { c: rounds, dkLen: 64 });
  const [key, handle] = [derived.slice(0, 32), derived.slice(32, 48)];
  const entry = entries[btoa(String.fromCharCode(...handle))];
  if (!entry) return undefined;
  const bytes = Uint8Array.from(atob(entry), (byte) => byte.charCodeAt(0));
  const [nonce, sealed] = [bytes.slice(0, NONCE_LENGTH), bytes.slice(NONCE_LENGTH)];
  return noble.chacha20poly1305(key, nonce).decrypt(sealed);
}

/** Runs only on request, since on the way to one ID a student may type the whole of another. */
function lookUp() {
  const id = idBox.value.trim();
  if (!id) return;
  // These are the two kinds of password that `ids::passwords` gives out.
  const text = unseal(`~${fold(id)}`) ?? unseal(`=${id}`);
  if (!text) {
    byId("result-count").textContent = say("students-not-found");
    return;
  }
  const numbers = new DataView(text.buffer, text.byteOffset);
  /** @type {Spot[]} */
  const spots = [];
  for (let at = 0; at < text.length && numbers.getInt32(at) >= 0; at += 12) {
    spots.push([numbers.getInt32(at), numbers.getInt32(at + 4), numbers.getInt32(at + 8)]);
  }
  showAnswer(hasTimetable ? say("answer-your-exams") : say("answer-your-seat"), spots);
}

function forgetAnswer() {
  hideAnswer();
  byId("result-count").textContent = "";
}

function lookUpLink() {
  idBox.value = linkedText();
  forgetAnswer();
  lookUp();
}

idBox.addEventListener("input", forgetAnswer);
idBox.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing) lookUp();
});
byId("look-up").addEventListener("click", lookUp);
addEventListener("hashchange", lookUpLink);
byId("blocked").hidden = true;
byId("search").hidden = false;
lookUpLink();
