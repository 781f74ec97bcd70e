import i18next, { type BackendModule, type FlatNamespace, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { defaultLanguage, type Language } from '#shared/languages';
import { failToLoad } from '../api/release';
import { chosenLanguage, currentLanguage, languageInQuery } from './language';

const textFiles = import.meta.glob<ResourceKey>(
  [
    '../../locales/*/*.json',
    '!../../locales/*/{account,cards,dashboard,designer,gifts,guest-import,guests,list,receiving,settings,sharing,staff}.json',
  ],
  { import: 'default' },
);
const namespacesInUse = new Set<string>();

async function fetchTexts(language: string, namespace: string): Promise<ResourceKey> {
  const path = `../../locales/${language}/${namespace}.json`;
  const load = textFiles[path] ?? (await import('./signed-in-texts')).signedInTextFiles[path];
  const texts = (await load?.()) ?? {};
  namespacesInUse.add(namespace);
  return texts;
}

const lazyTexts: BackendModule = {
  type: 'backend',
  init: () => undefined,
  read: (language, namespace, done) => {
    fetchTexts(language, namespace).then(
      (texts) => done(null, texts),
      (error: unknown) => done(String(error), false),
    );
  },
};

/** Unlike i18next's own loading this rejects on failure, so that no page shows keys for texts. */
export async function loadTexts(namespaces: FlatNamespace[]): Promise<void> {
  await Promise.all(namespaces.map((namespace) => fetchTexts(currentLanguage(), namespace)));
  await i18next.loadNamespaces(namespaces);
}

/** The texts come first: nothing suspends, so half-filled forms stay, and a failure changes nothing. */
async function showLanguage(language: Language): Promise<void> {
  await Promise.all([...namespacesInUse].map((namespace) => fetchTexts(language, namespace)));
  await i18next.changeLanguage(language);
}

export async function switchLanguage(language: Language): Promise<void> {
  await showLanguage(language).catch(failToLoad);
  chosenLanguage.set(language);
}

export function startI18n(): void {
  const linked = languageInQuery(window.location.search);
  if (linked) chosenLanguage.set(linked);

  chosenLanguage.subscribe(() => {
    const language = chosenLanguage.get();
    // Another tab chose it; if its texts cannot be fetched, this tab stays as it is.
    if (language && language !== currentLanguage()) showLanguage(language).catch(() => undefined);
  });
  i18next.on('languageChanged', (language) => {
    document.documentElement.lang = language;
  });

  void i18next
    .use(lazyTexts)
    .use(initReactI18next)
    .init({
      lng: chosenLanguage.get() ?? defaultLanguage,
      // A test keeps both languages complete, so Greek readers need not download English too.
      fallbackLng: false,
      ns: ['common'],
      defaultNS: 'common',
      initAsync: false,
      interpolation: { escapeValue: false },
    });
}
