import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Fault } from "../src/chat/events.ts";
import { faultOf, loadOffer, type Offer } from "./api.ts";
import { Calculator } from "./calculator/calculator.tsx";
import { Chat } from "./chat/chat.tsx";
import { FaultNote } from "./parts/fault-note.tsx";
import { useRoute } from "./route.ts";
import { recall, remember } from "./storage.ts";
import { TokenForm } from "./token-form.tsx";
import { Tools } from "./tools/tools.tsx";
import { chooseLanguage, LANGUAGES, type Language, WordsContext } from "./words/language.ts";

const VIEWS = ["calculator", "tools", "chat"] as const;

export function App(): VNode {
  const [language, setLanguage] = useState(() => chooseLanguage([recall("language"), ...navigator.languages]));
  const [{ offer, fault }, setLoaded] = useState<{ offer?: Offer; fault?: Fault }>({});
  const route = useRoute();
  const words = LANGUAGES[language];
  const hasCalculator = offer?.tools.some(({ name }) => name === "calculate");
  const views = offer ? VIEWS.filter((name) => name !== "calculator" || hasCalculator) : [];
  const view = views.find((name) => name === route.view) ?? views[0];

  function load(): void {
    loadOffer().then(
      (loaded) => setLoaded({ offer: loaded }),
      (thrown) => setLoaded({ fault: faultOf(thrown) }),
    );
  }

  function switchTo(chosen: Language): void {
    remember("language", chosen);
    setLanguage(chosen);
  }

  useEffect(load, []);
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = view ? `${words.views[view]} · sangi` : "sangi";
  }, [language, view]);

  const other = language === "ja" ? "en" : "ja";
  return (
    <WordsContext.Provider value={words}>
      <header class="masthead">
        <span class="brand">
          <img src="page/icon.svg" alt="" width={28} height={28} />
          <span>sangi</span>
        </span>
        <nav>
          {views.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === view ? "page" : undefined}>
              {words.views[name]}
            </a>
          ))}
        </nav>
        <button type="button" class="quiet" lang={other} onClick={() => switchTo(other)}>
          {other === "ja" ? "日本語" : "English"}
        </button>
      </header>
      <main>
        {fault?.code === "unauthorized" && <TokenForm onToken={load} />}
        {fault && fault.code !== "unauthorized" && (
          <div class="column">
            <FaultNote fault={fault} onRetry={load} />
          </div>
        )}
        {/* A view that is left stays mounted, so that nothing typed in it is lost. */}
        {hasCalculator && <Calculator isShown={view === "calculator"} />}
        {offer && <Tools tools={offer.tools} chosen={route.tool} isShown={view === "tools"} />}
        {offer && <Chat status={offer.chat} isShown={view === "chat"} />}
      </main>
    </WordsContext.Provider>
  );
}
