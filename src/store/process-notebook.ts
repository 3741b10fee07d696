import { applyChange, BLANK_PAGES, type NotebookStore } from "../tool/notebook-pages.ts";

/** The one notebook of a process that has a single user. It lasts as long as the process, whatever the key. */
export function createProcessNotebook(): NotebookStore {
  let pages = BLANK_PAGES;
  let lastTurn = 0;
  return {
    begin: async () => ({ turn: ++lastTurn, pages }),
    commit: async (_key, turn, change) => {
      pages = applyChange(pages, turn, change);
    },
  };
}
