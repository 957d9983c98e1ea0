// Files in and out: choosing, dropping, saving, and the form in which the engine takes them.

import { redraw } from "./redraw.js";

/** @typedef {{ name: string, bytes: string }} NamedFile A file with its bytes as Base64. */

/** The engine looks no further than this for what a file is. */
const HEAD_BYTES = 1 << 16;

/**
 * Lets the user choose files. Resolves to none if they cancel.
 * @param {{ multiple?: boolean, accept?: string }} [options]
 * @returns {Promise<File[]>}
 */
export function chooseFiles({ multiple = true, accept = "" } = {}) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple, accept });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/**
 * How a file begins. Without its byte order mark and its zeros, UTF-16 looks like UTF-8.
 * @param {File} file
 */
export async function headOf(file) {
  const text = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => "");
  return text.replace(/^\ufffd+/, "").replaceAll("\0", "");
}

/** @param {File} file */
export const forEngine = (file) => forEngineUpTo(32, file);

/**
 * @param {number} megabytes
 * @param {File} file
 * @returns {Promise<NamedFile>}
 */
export function forEngineUpTo(megabytes, file) {
  const { name } = file;
  return new Promise((resolve, reject) => {
    if (file.size > megabytes << 20) {
      throw new Error(`${name}: the file is larger than ${megabytes} MB`);
    }
    const reader = new FileReader();
    reader.onerror = () => reject(new Error(`${name}: this cannot be read; is it a folder?`));
    reader.onload = () => resolve({ name, bytes: String(reader.result).split(",")[1] ?? "" });
    reader.readAsDataURL(new Blob([file]));
  });
}

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * Hands a file to the browser's downloads.
 * @param {string} name
 * @param {BlobPart} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Takes files dropped anywhere on the page.
 * @param {(files: File[]) => void} onDrop
 * @returns {() => boolean} Whether files are being held over the page.
 */
export function watchDrops(onDrop) {
  // Crossing from one element to another enters the new one before it leaves the old.
  let depth = 0;
  /**
   * @param {"dragenter" | "dragover" | "dragleave" | "drop"} type
   * @param {(files: File[]) => void} handle
   */
  const on = (type, handle) =>
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      handle([...event.dataTransfer.files]);
      if (type !== "dragover") redraw();
    });
  on("dragenter", () => depth++);
  on("dragover", () => {});
  on("dragleave", () => depth--);
  on("drop", (files) => {
    depth = 0;
    onDrop(files);
  });
  return () => depth > 0;
}
