import '#client/ui/fonts.css';
import '#client/ui/tokens.css';
import '#client/ui/base.css';
import '#client/features/tracking/first-popstate';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { preloadFrame } from '#client/lib/api/site';
import { awaitPreloads } from '#client/lib/api/use-api';
import { loadTexts, startI18n } from '#client/lib/i18n/setup';
import { App } from './app/App';
import { preloadPage } from './app/pages';

const withoutTexts = 'The page did not load. Please reload it. · Η σελίδα δεν φορτώθηκε. Ανανεώστε την.';

startI18n();
preloadFrame();

// Texts, the first page's code and its data travel together instead of one after another.
void Promise.allSettled([loadTexts(['common']), preloadPage(window.location.pathname)]).then(
  async ([texts]) => {
    await awaitPreloads();
    const root = document.getElementById('root');
    if (root)
      createRoot(root).render(
        <StrictMode>{texts.status === 'fulfilled' ? <App /> : withoutTexts}</StrictMode>,
      );
  },
);
