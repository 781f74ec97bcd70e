import { pathToFileURL } from 'node:url';
import { type RenderPage, type ServedPage, servedPageElementId } from '#shared/served-page';
import { packageFiles } from '../../../platform/package-info';
import type { Platform } from '../../../platform/platform';
import { styleSource } from '../../inline-policy';
import { PreparedBody } from '../../prepared-body';
import { builtClient, documentOf, scriptsOf } from '../built-client';
import type { PageFacts } from '../head';
import { themeCss } from '../theme';
import { extractStyles, rulesFor } from './inline-styles';

export interface PageContent {
  facts: PageFacts;
  answers: ServedPage['answers'];
  form?: ServedPage['form'];
  /** The page's component and the namespaces of its texts. */
  source: string;
  namespaces: string[];
}

export type PageRequest = Pick<ServedPage, 'language' | 'offersGreek' | 'today'> & {
  /** The path, with its query unless the page is cached. */
  address: string;
};

/** It comes with React, so it is loaded only by a process that serves pages. */
async function loadRenderer(): Promise<RenderPage> {
  return ((await import(pathToFileURL(packageFiles.renderer).href)) as { renderPage: RenderPage }).renderPage;
}

export async function renderDocument(
  platform: Platform,
  { address, language, offersGreek, today }: PageRequest,
  content: PageContent,
): Promise<PreparedBody> {
  const [client, renderPage] = await Promise.all([builtClient(), loadRenderer()]);
  const page: ServedPage = {
    language,
    offersGreek,
    today,
    answers: content.answers,
    form: content.form,
    formatted: {},
  };
  const { html, css } = extractStyles(await renderPage(address, page));
  const style = rulesFor(html, client.styleRules) + themeCss(platform.config.brand.colors) + css;
  const texts = ['common', ...content.namespaces].map((name) => `locales/${page.language}/${name}.json`);
  const [main, ...others] = scriptsOf(client, ['index.html', content.source, ...texts]);
  // The app's styles and code come last, so that on a slow line they do not hold up the first paint.
  const end = [
    `<script type="application/json" id="${servedPageElementId}">${JSON.stringify(page).replaceAll('<', '\\u003c')}</script>`,
    `<link rel="stylesheet" crossorigin href="${client.styleUrl}" />`,
    ...others.map((url) => `<link rel="modulepreload" crossorigin fetchpriority="low" href="${url}" />`),
    `<script type="module" crossorigin fetchpriority="low" src="${main}"></script>`,
  ];
  const document = documentOf(client.html, platform, content.facts, page.language)
    .replace(/<script type="module".*?<\/script>|<link rel="(?:modulepreload|stylesheet)".*?>/g, '')
    .replace('</head>', () => `<style>${style}</style></head>`)
    .replace('<div id="root"></div>', () => `<div id="root" data-served>${html}</div>${end.join('')}`);
  return PreparedBody.of(document, 'text/html', styleSource(style));
}
