import '#client/ui/fonts.css';
import '#client/ui/tokens.css';
import '#client/ui/base.css';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { type ServedPage, servedPageElementId } from '#shared/served-page';
import { loadTexts, startI18n } from '#client/lib/i18n/setup';
import { tolerateTranslation, wasEverTranslated } from '#client/lib/page-translation';
import { keepTyped } from '#client/lib/served/early-input';
import { App } from './app/App';
import { preloadPage } from './app/pages';
import { InBrowser, withoutTexts } from './app/Providers';

const root = document.getElementById('root') as HTMLElement;
const served = JSON.parse(
  document.getElementById(servedPageElementId)?.textContent ?? 'null',
) as ServedPage | null;

startI18n(served?.language);
tolerateTranslation();

void Promise.allSettled([loadTexts(['common']), preloadPage(window.location.pathname, served)]).then(
  ([texts, page]) => {
    const app = (
      <InBrowser>
        <App served={served} />
      </InBrowser>
    );
    if (served && texts.status === 'fulfilled' && page.status === 'fulfilled') {
      keepTyped();
      // React renders afresh over a page that the browser has translated already, which is no fault.
      hydrateRoot(root, app, {
        onRecoverableError: (error) => void (wasEverTranslated() || reportError(error)),
      });
    } else {
      root.removeAttribute('data-served');
      createRoot(root).render(texts.status === 'fulfilled' ? app : withoutTexts);
    }
  },
);
