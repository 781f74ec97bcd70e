import './ui/fonts.css';
import './ui/tokens.css';
import './ui/base.css';
import './lib/tracking/first-popstate';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { preloadPage } from './app/pages';
import { preloadFrame } from './lib/api/site';
import { awaitPreloads } from './lib/api/use-api';
import { loadTexts, startI18n } from './lib/i18n/setup';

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
