import { chromium, type Page } from '@playwright/test';
import sharp from 'sharp';
import type { Site } from '#shared/contracts/site';
import { paths } from '#shared/paths';
import { startServer } from './demo-server';
import { findChromium } from './find-chromium';

const demoLogin = { email: 'demo@example.com', password: 'kalo-doro' };

async function shoot(page: Page, path: string, name: string): Promise<void> {
  await page.goto(path, { waitUntil: 'networkidle' });
  await page.locator('h1').waitFor();
  await page.evaluate('document.fonts.ready');
  const file = `docs/screenshots/${name}.webp`;
  const { size } = await sharp(await page.screenshot())
    .webp({ quality: 85 })
    .toFile(file);
  console.log(`${file} (${Math.round(size / 1000)} kB)`);
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-background-networking'],
});
const server = await startServer();
try {
  const open = (width: number, height: number): Promise<Page> =>
    browser.newPage({ baseURL: server.url, viewport: { width, height }, reducedMotion: 'reduce' });
  const desk = await open(1280, 1000);
  const { sampleRegistryId } = (await (await desk.request.get('/api/v1/site')).json()) as Site;
  if (!sampleRegistryId) throw new Error('The demo has no sample registry.');

  await shoot(desk, paths.home, 'home');
  await shoot(desk, paths.registry(sampleRegistryId), 'registry');
  await shoot(await open(390, 1000), `${paths.registry(sampleRegistryId)}?lang=el`, 'phone');
  await desk.request.post('/api/v1/sessions', {
    data: demoLogin,
    headers: { origin: server.url },
    failOnStatusCode: true,
  });
  await shoot(desk, paths.ownerPage('dashboard', sampleRegistryId), 'dashboard');
} finally {
  await browser.close();
  await server.remove();
}
