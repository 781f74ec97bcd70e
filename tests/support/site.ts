import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { Agent } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import supertest from 'supertest';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { boot } from '#server/boot';
import { runCommand } from '#server/cli/commands';
import { loadConfig } from '#server/platform/config/config';
import { sqliteFileIn } from '#server/platform/db/open';
import { createLog } from '#server/platform/log';
import { createDatabase } from './database';
import { expectDocumented } from './openapi';

export const minutes = 60_000;
export const hours = 60 * minutes;
export const days = 24 * hours;

function migratedDatabase(dataDir) {
  const template = inject('template');
  if (!template.name) copyFileSync(sqliteFileIn(template.dataDir), sqliteFileIn(dataDir));
  return createDatabase(template.name);
}

/** The real server with its demo store on a free port, a database of its own, and a clock that moves only when told. */
export class Site {
  dataDir = mkdtempSync(join(tmpdir(), 'doro-'));
  now = Date.parse('2027-03-01T09:00:00Z');
  logs = [];
  doro;
  database;
  agent = new Agent({ keepAlive: true });

  constructor(public env = {}) {}

  get settings() {
    return {
      PORT: '0',
      DATA_DIR: this.dataDir,
      RATE_LIMITS: 'off',
      BACKUPS: 'off',
      DEMO_STORE: this.env.BIGCOMMERCE_STORE_HASH ? '' : 'on',
      ...this.database?.settings,
      ...this.env,
    };
  }

  get url() {
    return this.doro.url;
  }

  get db() {
    return this.doro.ctx.db;
  }

  async start({ settled = true } = {}) {
    this.database ??= await migratedDatabase(this.dataDir);
    const log = createLog('info', { write: (line) => this.logs.push(line) });
    this.doro = await boot(loadConfig(this.settings), { now: () => new Date(this.now) }, log);
    if (settled) await this.settle();
    return this;
  }

  async stop() {
    await this.doro?.stop();
    this.agent.destroy();
    this.doro = undefined;
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  async remove() {
    await this.stop();
    await this.database?.drop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  /** An operator's command, run beside the server. */
  command(...words) {
    return runCommand(() => loadConfig(this.settings), words);
  }

  /** Lets webhooks arrive and every due job run. */
  async settle() {
    await this.doro.demoStore?.settled();
    await this.doro.ctx.jobs.drain();
  }

  async advance(ms) {
    this.now += ms;
    await this.settle();
  }

  /** For each request of every client. A test can replace it. */
  headers() {
    return {};
  }

  /** A caller of the facade. Every response is checked against openapi.yaml. */
  client({ headers: always = {}, cookies = false } = {}) {
    const jar = new Map();
    const send =
      (method) =>
      async (path, body = undefined, headers = {}) => {
        const request = supertest(this.url)[method.toLowerCase()](`/api/v1${path}`).agent(this.agent);
        const cookie = [...jar].map((pair) => pair.join('=')).join('; ');
        const all = { ...(cookie && { cookie, origin: this.url }), ...this.headers(), ...always, ...headers };
        for (const [name, value] of Object.entries(all)) if (value) request.set(name, value);
        const response = await request.send(body);
        for (const set of cookies ? (response.headers['set-cookie'] ?? []) : []) {
          jar.set(...set.split(';')[0].split('='));
        }
        expectDocumented(method, path, response);
        return response;
      };
    return {
      jar,
      get: send('GET'),
      post: send('POST'),
      put: send('PUT'),
      patch: send('PATCH'),
      delete: send('DELETE'),
    };
  }

  browser() {
    return this.client({ cookies: true });
  }

  get anonymous() {
    return this.client();
  }

  async control(method, path, body = undefined) {
    const request = supertest(this.url)[method](`/demo-store/control${path}`);
    const response = await request.agent(this.agent).send(body);
    expect(response.status, `${path}: ${response.text}`).toBeLessThan(300);
    return response.body;
  }

  faults(faults) {
    return this.control('put', '/faults', faults);
  }

  async storeCalls(part = '') {
    return (await this.control('get', '/requests')).items.filter(({ path }) => path.includes(part));
  }

  /** Since the list of requests was last emptied. */
  async restCalls() {
    return (await this.control('get', '/requests')).restCalls;
  }

  async mailTo(address) {
    await this.settle();
    return (await this.control('get', '/mail')).items.filter(({ to }) => to === address);
  }

  async certificates() {
    return (await this.control('get', '/certificates')).items;
  }

  async flags() {
    const open = await this.db.selectFrom('flags').select('kind').where('resolved_at', 'is', null).execute();
    return open.map(({ kind }) => kind);
  }
}

/** A site for the running test alone. */
export function startSite(env = {}) {
  const site = new Site(env);
  onTestFinished(() => site.remove());
  return site.start();
}

/** One site for a file whose tests neither move the clock nor break the store. */
export function sharedSite(env = {}) {
  const site = new Site(env);
  beforeAll(() => site.start());
  afterAll(() => site.remove());
  return site;
}
