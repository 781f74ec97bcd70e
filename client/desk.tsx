// The entry of the staff's desk. It is built apart, so no owner or guest downloads any of it.
import '#client/ui/fonts.css';
import '#client/ui/tokens.css';
import '#client/ui/base.css';
import { createRoot } from 'react-dom/client';
import { Route, Routes } from 'react-router-dom';
import { pagePatterns } from '#shared/paths';
import { loadTexts, startI18n } from '#client/lib/i18n/setup';
import { tolerateTranslation } from '#client/lib/page-translation';
import { Desk } from '#client/features/staff/Desk';
import { InBrowser, Providers, withoutTexts } from './app/Providers';
import { LanguagePicker } from './app/shell/LanguagePicker';
import '#client/features/staff/styles/desk.css';

startI18n(undefined);
tolerateTranslation();

const root = createRoot(document.getElementById('root') as HTMLElement);
loadTexts(['common', 'errors', 'staff', 'auth', 'report', 'shop', 'wizard', 'owner', 'home']).then(
  () =>
    root.render(
      <InBrowser>
        <Providers served={null}>
          <Routes>
            <Route path={pagePatterns.staff} element={<Desk languagePicker={<LanguagePicker />} />} />
          </Routes>
        </Providers>
      </InBrowser>,
    ),
  () => root.render(withoutTexts),
);
