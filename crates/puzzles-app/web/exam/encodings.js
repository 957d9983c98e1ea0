// The choice of a text file's encoding, by the languages that people know.

import { field, select } from "../shell/controls.js";

/** @type {[string | undefined, string][]} */
const ENCODINGS = [
  [undefined, "Work it out"],
  ["utf-8", "Unicode (UTF-8)"],
  ["utf-16le", "Unicode (UTF-16)"],
  ["utf-16be", "Unicode (UTF-16, big-endian)"],
  ["windows-1252", "Western European"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["macintosh", "Western (old Mac)"],
  ["gbk", "Chinese, simplified"],
  ["big5", "Chinese, traditional"],
  ["shift_jis", "Japanese"],
  ["euc-kr", "Korean"],
];

/**
 * @param {string | undefined} encoding
 * @param {(encoding: string | undefined) => void} onChange
 */
export function encodingField(encoding, onChange) {
  return field("The file’s text is", select(encoding, ENCODINGS, onChange));
}
