import { isProblem } from './api-error';

/** Something that two owners can change at once. */
export interface Revised {
  revision: string;
}

export interface Editable<Thing, Fields> {
  send: (changes: Partial<Fields>, revision: string) => Promise<Thing>;
  reload: () => Promise<Thing>;
}

interface Outcome<Thing, Fields> {
  latest: Thing;
  /** The fields that someone else has set to other values. Unless it is empty, nothing was saved. */
  clashes: (keyof Fields)[];
}

const maxAttempts = 3;

export function ifMatch(revision: string | undefined): { 'if-match': string } | undefined {
  return revision ? { 'if-match': `"${revision}"` } : undefined;
}

export function keysOf<T extends object>(fields: T): (keyof T)[] {
  return Object.keys(fields) as (keyof T)[];
}

/** Those of `after` that differ from `before`. */
export function changedFields<T extends object>(before: Partial<T>, after: Partial<T>): Partial<T> {
  const changed = keysOf(after).filter(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
  );
  return Object.fromEntries(changed.map((name) => [name, after[name]])) as Partial<T>;
}

/** Saves changes made to `seen`, passing over other people's edits only where they touched other fields. */
export async function saveChanges<Thing extends Revised, Fields extends object>(
  { send, reload }: Editable<Thing, Fields>,
  fieldsOf: (thing: Thing) => Fields,
  seen: Thing,
  changes: Partial<Fields>,
): Promise<Outcome<Thing, Fields>> {
  let latest = seen;
  for (let attempt = 1; ; attempt++) {
    try {
      return { latest: await send(changes, latest.revision), clashes: [] };
    } catch (error) {
      if (!isProblem(error, 'edit_conflict') || attempt === maxAttempts) throw error;
    }
    latest = await reload();
    const theirs = changedFields(fieldsOf(seen), fieldsOf(latest));
    const clashes = keysOf(changedFields(theirs, changes)).filter((name) => name in theirs);
    if (clashes.length > 0) return { latest, clashes };
  }
}
