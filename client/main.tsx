import '#client/ui/fonts.css';
import '#client/ui/tokens.css';
import '#client/ui/base.css';
import '#client/lib/routing/first-popstate';
import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { type ServedPage, servedPageElementId } from '#shared/served-page';
import { loadTexts, startI18n } from '#client/lib/i18n/setup';
import { tolerateTranslation, wasEverTranslated } from '#client/lib/page-translation';
import { App } from './app/App';
import { preloadPage } from './app/pages';

const withoutTexts = 'The page did not load. Please reload it. · Η σελίδα δεν φορτώθηκε. Ανανεώστε την.';

const root = document.getElementById('root') as HTMLElement;
const served = JSON.parse(
  document.getElementById(servedPageElementId)?.textContent ?? 'null',
) as ServedPage | null;

startI18n(served?.language);
tolerateTranslation();

void Promise.allSettled([loadTexts(['common']), preloadPage(window.location.pathname)]).then(
  ([texts, page]) => {
    const app = (
      <StrictMode>
        {/* Without transitions a tap is answered at once, by the loading bar if need be. */}
        <BrowserRouter useTransitions={false}>
          <App served={served} />
        </BrowserRouter>
      </StrictMode>
    );
    if (served && texts.status === 'fulfilled' && page.status === 'fulfilled') {
      // React renders afresh over a page that the browser has translated already, which is no fault.
      hydrateRoot(root, app, {
        onRecoverableError: (error) => void (wasEverTranslated() || reportError(error)),
      });
    } else {
      document.dispatchEvent(new Event('hydrated'));
      createRoot(root).render(texts.status === 'fulfilled' ? app : withoutTexts);
    }
  },
);
