// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Doro needs Node 20.19 or later; this is ${process.versions.node}.`);
  process.exit(1);
}

function npm(command) {
  console.log(`Running \`npm ${command}\`. Where SQLite has to be compiled, this takes about two minutes.`);
  const { status } = spawnSync(`npm ${command}`, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});
const installed = packagesIn('node_modules/.package-lock.json');
const isComplete = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
);
if (!isComplete) npm('ci --include=dev');

// The addon is missing after an install without scripts, and unusable after a change of Node.
const sqlite = spawnSync(process.execPath, ['-e', "new (require('better-sqlite3'))(':memory:')"]);
if (sqlite.status !== 0) npm('rebuild better-sqlite3');
