import i18next, {
  type BackendModule,
  type FlatNamespace,
  type i18n,
  type InitOptions,
  type ResourceKey,
} from 'i18next';
import { initReactI18next } from 'react-i18next';
import { defaultLanguage, type Language, languages } from '#shared/languages';
import { languageCookie } from '#shared/served-page';
import { failToLoad } from '../api/release';
import { chosenLanguage, currentLanguage, languageInQuery } from './language';

const textFiles = import.meta.glob<ResourceKey>(
  [
    '../../locales/*/*.json',
    '!../../locales/*/{account,bank,cards,dashboard,designer,gifts,guest-import,guests,list,owner,receiving,settings,sharing,shop,staff,wizard}.json',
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

function init(options: InitOptions): Promise<unknown> {
  return i18next
    .use(lazyTexts)
    .use(initReactI18next)
    .init({
      // A test keeps both languages complete, so Greek readers need not download English too.
      fallbackLng: false,
      ns: ['common'],
      defaultNS: 'common',
      initAsync: false,
      interpolation: { escapeValue: false },
      ...options,
    });
}

/** If its texts cannot be fetched, the page stays as it is. */
export function showChosenLanguage(): void {
  const language = chosenLanguage.get();
  if (language && language !== currentLanguage()) showLanguage(language).catch(() => undefined);
}

function tellServerLanguage(): void {
  const language = chosenLanguage.get();
  if (language) document.cookie = `${languageCookie}=${language}; path=/; max-age=31536000; samesite=lax`;
}

/** A served page is hydrated in its own language, whichever is stored. Any other comes marked with the shop's default. */
export function startI18n(servedLanguage: Language | undefined): void {
  const linked = languageInQuery(window.location.search);
  if (linked) chosenLanguage.set(linked);
  tellServerLanguage();
  chosenLanguage.subscribe(tellServerLanguage);
  // Another tab may choose one.
  chosenLanguage.subscribe(showChosenLanguage);
  i18next.on('languageChanged', (language) => {
    document.documentElement.lang = language;
  });
  void init({ lng: servedLanguage ?? chosenLanguage.get() ?? document.documentElement.lang });
}

/** The server loads every text in both languages, and each page gets an instance for its own. */
export function startServerI18n(): (language: Language) => Promise<i18n> {
  const ready = init({ lng: defaultLanguage, preload: languages });
  return async (lng) => {
    await ready;
    const instance = i18next.cloneInstance({ lng });
    await instance.changeLanguage(lng);
    return instance;
  };
}
