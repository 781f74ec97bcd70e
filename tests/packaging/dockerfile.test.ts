import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort, launch } from '../../scripts/doro-process';
import { scratchFolder } from '../support/rig';
import { expectWholeSite, installSettings, shell } from './support';

const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('#'));

function copy(words, stages) {
  const from = words[0].startsWith('--from=') ? stages[words.shift().slice(7)].root : '.';
  const target = join(Object.values(stages).at(-1).root, 'app', words.pop());
  const ignored = from === '.' ? linesOf('.dockerignore') : [];
  for (const source of words.map((word) => join(from, word))) {
    const filter = (path) => !ignored.includes(relative('.', path));
    cpSync(source, statSync(source).isDirectory() ? target : join(target, basename(source)), {
      recursive: true,
      verbatimSymlinks: true,
      filter,
    });
  }
}

/** Follows the Dockerfile with a folder for each stage, on this machine's Node and as this user. No image is built. */
async function followDockerfile() {
  const stages = {};
  const settings = await installSettings();
  for (const line of linesOf('Dockerfile')) {
    const [instruction, ...words] = line.split(' ');
    const rest = words.join(' ');
    if (instruction === 'FROM') stages[words[2] ?? 'final'] = { root: scratchFolder(), FROM: words[0] };
    const stage = Object.values(stages).at(-1);
    const app = join(stage.root, 'app');
    if (instruction === 'WORKDIR')
      for (const folder of [rest, 'usr/local/bin']) mkdirSync(join(stage.root, folder), { recursive: true });
    else if (instruction === 'COPY') copy(words, stages);
    else if (instruction === 'RUN')
      await shell(rest.replace('-o node -g node ', '').replaceAll(' /', ` ${stage.root}/`), app, settings);
    else stage[instruction] ??= rest;
  }
  return stages.final;
}

test("the Dockerfile's stages give a production install that serves the main journey", async () => {
  const image = await followDockerfile();
  const cwd = join(image.root, 'app');
  expect(image).toMatchObject({ FROM: expect.stringMatching(/^node:24/), USER: 'node', VOLUME: '/data' });
  for (const absent of ['node_modules/vite', 'node_modules/typescript', 'server'])
    expect(existsSync(join(cwd, absent)), absent).toBe(false);

  const port = String(await freePort());
  const url = `http://127.0.0.1:${port}`;
  const defaults = Object.fromEntries(image.ENV.split(' ').map((pair) => pair.split(/=(.*)/)));
  const env = {
    ...defaults,
    DATA_DIR: join(image.root, defaults.DATA_DIR),
    HOST: '127.0.0.1',
    PORT: port,
    PATH: process.env.PATH,
  };
  const options = { command: JSON.parse(image.ENTRYPOINT), cwd };
  await expect(launch({ ...env, HOST: defaults.HOST }, options)).rejects.toThrow('DEMO_STORE=on');

  const settings = { ...env, DEMO_STORE: 'on', PUBLIC_URL: url };
  const doro = await launch(settings, options);
  onTestFinished(() => doro.stop());
  await expectWholeSite(url);
  expect(String(execFileSync(join(image.root, 'usr/local/bin/doro'), ['flags'], { env: settings }))).toBe(
    'No open flags.\n',
  );

  const [program, ...args] = JSON.parse(image.HEALTHCHECK.replace('CMD ', ''));
  const checkHealth = () => execFileSync(program, args, { env, stdio: 'ignore' });
  checkHealth();
  expect(await doro.stop()).toBe(0);
  expect(checkHealth).toThrow();
});
