import { isRecord } from '../storage';

async function reloadIfOutdated(): Promise<void> {
  const release = import.meta.url;
  const answer = await fetch(release, { method: 'HEAD', cache: 'no-store' }).catch(() => null);
  const state: unknown = window.history.state;
  const entry = isRecord(state) ? state : {};
  if (answer?.status !== 404 || entry.reloadedFrom === release) return;
  window.history.replaceState({ ...entry, reloadedFrom: release }, '');
  window.location.reload();
}

/** For a file that did not load. If a new release has replaced this tab's files, it reloads, once. */
export function failToLoad(error: unknown): never {
  void reloadIfOutdated();
  throw error;
}
