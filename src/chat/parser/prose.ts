// Runs of prose that the scanner passes in one step. It would read them the same character by character, only slower.

/** After one of these, a bracket may open a call in mid-line: "Here it is: [". */
export const CLAUSE_ENDS = ":：.。!！>";

const INERT = [
  // Inline code that closes on its line.
  "`[^`\\n]+`(?=[^`])",
  // No tag starts so.
  "<(?=[ =\\d])",
  // No marker starts so, and no clause has ended.
  `(?<=[^\\s${CLAUSE_ENDS}] ?)[[{](?=[^T/])`,
  // A line that starts with two plain words holds no call, unless they head a result.
  "\\n+(?!Result|Tool)(?=[A-Za-z]{1,20} [a-z])",
];

/** The count is bounded so that the pattern's own stack is. */
export const PROSE = new RegExp(`(?:[^\\n\`<[{]+|${INERT.join("|")}){0,1000}`, "y");

/** After a call, `Result from` counts in mid-line too. */
export const PROSE_AFTER_CALL = /[^\n`<[{R]*/y;
