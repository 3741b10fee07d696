import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { english, type Words } from "./english.ts";
import { japanese } from "./japanese.ts";

export const LANGUAGES = { en: english, ja: japanese };

export type Language = keyof typeof LANGUAGES;

export const WordsContext = createContext(english);

export function useWords(): Words {
  return useContext(WordsContext);
}

/** The first of these language tags that the page speaks. */
export function chooseLanguage(tags: readonly (string | undefined)[]): Language {
  return tags.map((tag) => tag?.slice(0, 2)).find((code) => code === "ja" || code === "en") ?? "en";
}
