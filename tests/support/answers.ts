import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { postgresUrl } from './database';

/** A client for each of the fixture's callers, holding the cookies or the token that the release gave out. */
export function callersOf(site, credentials) {
  const callerOf = ([name, { cookies = {}, token }]) => {
    const client = site.client({ cookies: true, headers: token ? { authorization: `Bearer ${token}` } : {} });
    for (const [cookie, value] of Object.entries(cookies)) client.jar.set(cookie, value);
    return [name, client];
  };
  return Object.fromEntries(Object.entries(credentials).map(callerOf));
}

function contentOf({ type, body, text }) {
  if (type === 'application/problem+json') return { ...body, requestId: undefined };
  if (type === 'application/json') return body;
  if (type === 'text/csv') return parse(text, { bom: true, columns: true, delimiter: [',', ';'] });
  return createHash('sha256').update(body).digest('hex');
}

/** The facade's answers to reads that are written as "caller path". */
export async function answersTo(reads, callers) {
  const answers = {};
  for (const read of reads) {
    const [caller, path] = read.split(' ');
    let response = await callers[caller].get(path);
    // On a busy machine the store can be slow enough for a first read to get the last known prices.
    for (let tries = 0; tries < 50 && response.text?.includes('"stale":true'); tries++)
      response = await sleep(100).then(() => callers[caller].get(path));
    answers[read] = { status: response.status, type: response.type, body: contentOf(response) };
  }
  return answers;
}

/** Where `now` has lost or changed something of `released`. An object may gain fields; a list keeps its length. */
export function losses(released, now, at = '') {
  // The fixture's lists were made in one instant, and PostgreSQL returns such ties in any order.
  if (postgresUrl && /\/me\/(registries.*\.items|export.*\.registries)$/.test(at))
    [released, now] = [released, now].map((lists) => lists.toSorted((a, b) => a.id.localeCompare(b.id)));
  const isNested = (value) => typeof value === 'object' && value !== null;
  if (!isNested(released) || !isNested(now) || Array.isArray(released) !== Array.isArray(now))
    return released === now ? [] : [`${at}: ${JSON.stringify(released)} became ${JSON.stringify(now)}`];
  if (Array.isArray(released) && released.length !== now.length)
    return [`${at}: ${released.length} entries became ${now.length}`];
  return Object.keys(released).flatMap((key) => losses(released[key], now[key], at ? `${at}.${key}` : key));
}
