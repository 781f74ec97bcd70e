// The entry of the bundle with which the server renders a guest's pages.
import { renderToString } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { StaticRouter } from 'react-router-dom';
import type { RenderPage } from '#shared/served-page';
import { startServerI18n } from '#client/lib/i18n/setup';
import { App } from './app/App';
import { preloadPage } from './app/pages';

const i18nIn = startServerI18n();

export const renderPage: RenderPage = async (address, page) => {
  await preloadPage(address.replace(/\?.*/s, ''), page);
  const html = renderToString(
    <I18nextProvider i18n={await i18nIn(page.language)}>
      <StaticRouter location={address}>
        <App served={page} />
      </StaticRouter>
    </I18nextProvider>,
  );
  // React does not throw for a part inside Suspense. It leaves this mark, and a page with a hole is no use.
  if (html.includes('<!--$!-->')) throw new Error('A part of the page could not be rendered');
  return html;
};
