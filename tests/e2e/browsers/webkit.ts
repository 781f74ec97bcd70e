import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { freePort } from '../../../scripts/doro-process';
import { findWebKitDriver } from '../../../scripts/find-browsers';
import { type Driver, type Engine, phoneSize } from './driver';
import { type Command, driverOver, type Send, stop } from './webdriver';

const routes: Record<Command, string> = {
  Navigate: 'POST /url',
  Back: 'POST /back',
  ExecuteScript: 'POST /execute/sync',
  ElementClick: 'POST /element/:id/click',
  ElementClear: 'POST /element/:id/clear',
  ElementSendKeys: 'POST /element/:id/value',
  TakeScreenshot: 'GET /screenshot',
  SetWindowRect: 'POST /window/rect',
};

/** WebDriver shows no console, so a page's exceptions are noted from the first step on that page. */
const noteErrors = `if (location.protocol === 'http:')
  onerror = onunhandledrejection = (error) => void (sessionStorage.errors = error.reason ?? error);`;

async function call<Value>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, { method, body: method === 'POST' ? JSON.stringify(body) : undefined });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} (${url})`);
  return value;
}

/** Each session is a new browser that keeps nothing. */
async function openSession(base: string): Promise<Driver> {
  const { sessionId } = await call<{ sessionId: string }>('POST', `${base}/session`, {
    capabilities: {},
  });
  const session = `${base}/session/${sessionId}`;
  const send: Send = (command, { id, ...body } = {}) => {
    const [method, path] = routes[command].split(' ');
    if (body.script) body.script = noteErrors + body.script;
    return call(method, session + path.replace(':id', String(id)), body);
  };
  // Its toolbar keeps the window about 450 px wide.
  await send('SetWindowRect', phoneSize);
  const driver = driverOver(send);
  return {
    ...driver,
    errors: () => driver.run(() => (sessionStorage.errors ? [sessionStorage.errors] : []), undefined),
    close: () => call('DELETE', session),
  };
}

export async function startWebKit(): Promise<Engine> {
  const driverPath = findWebKitDriver();
  if (!driverPath) throw new Error('WebKitWebDriver or Xvfb was not found.');
  const home = await mkdtemp(join(tmpdir(), 'doro-webkit-'));
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(createInterface(screen.stdout), 'line');
  const port = await freePort();
  const driver = spawn(driverPath, [`--port=${port}`], {
    stdio: 'ignore',
    env: {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${display}`,
      LANG: 'C.UTF-8',
      // Without a graphics card, compositing is costly.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      NO_AT_BRIDGE: '1',
    },
  });
  const base = `http://127.0.0.1:${port}`;
  await expect(() => call('GET', `${base}/status`)).toPass({ intervals: [50], timeout: 30_000 });

  return {
    open: () => openSession(base),
    close: async () => {
      await stop(driver);
      await stop(screen);
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
