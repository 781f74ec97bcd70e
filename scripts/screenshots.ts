import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import sharp from 'sharp';
import type { Registry } from '#shared/contracts/registries';
import type { ReplyLink } from '#shared/contracts/reply-link';
import type { Site } from '#shared/contracts/site';
import { paths } from '#shared/paths';
import { startServer } from './demo-server';
import { findChromium } from './find-browsers';

const demoLogin = { email: 'demo@example.com', password: 'kalo-doro' };
const staffLogin = { ...demoLogin, email: 'staff@example.com' };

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

/** The server answers while it is still making the samples, and the wedding comes last. */
async function sampleWedding({ request }: Page): Promise<string> {
  for (let attempt = 0; attempt < 120; attempt++) {
    const { sampleRegistryId: id } = (await (await request.get('/api/v1/site')).json()) as Site;
    const registry = id && ((await (await request.get(`/api/v1/registries/${id}`)).json()) as Registry);
    if (registry && registry.type === 'wedding') return registry.id;
    await sleep(500);
  }
  throw new Error('The demo made no sample wedding within a minute.');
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
  const sampleRegistryId = await sampleWedding(desk);

  await shoot(desk, paths.home, 'home');
  await shoot(desk, paths.registry(sampleRegistryId), 'registry');
  await shoot(await open(390, 1000), `${paths.registry(sampleRegistryId)}?lang=el`, 'phone');
  await desk.request.post('/api/v1/sessions', {
    data: demoLogin,
    headers: { origin: server.url },
    failOnStatusCode: true,
  });
  await shoot(desk, paths.ownerPage('dashboard', sampleRegistryId), 'dashboard');
  const replyLink = await desk.request.put(`/api/v1/registries/${sampleRegistryId}/reply-link`, {
    headers: { origin: server.url },
    failOnStatusCode: true,
  });
  await shoot(await open(390, 1000), `${((await replyLink.json()) as ReplyLink).url}?lang=en`, 'reply');

  await desk.request.post('/api/v1/sessions', {
    data: staffLogin,
    headers: { origin: server.url },
    failOnStatusCode: true,
  });
  await shoot(desk, paths.staff, 'staff-today');
  await shoot(desk, `${paths.staff}/lists/${sampleRegistryId}`, 'staff-record');
  await shoot(desk, `${paths.staff}/sale/${sampleRegistryId}`, 'staff-sale');
  await shoot(desk, `${paths.staff}/month`, 'staff-month');
} finally {
  await browser.close();
  await server.remove();
}
