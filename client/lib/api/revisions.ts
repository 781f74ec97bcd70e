import { isProblem } from './api-error';

/** Something that two owners can change at once. */
export interface Versioned {
  revision: string;
}

export interface Editable<Resource, Fields> {
  send: (changes: Partial<Fields>, revision: string) => Promise<Resource>;
  reload: () => Promise<Resource>;
}

interface Outcome<Resource, Fields> {
  latest: Resource;
  /** The fields that someone else has set to other values. Unless it is empty, nothing was saved. */
  conflicts: (keyof Fields)[];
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
export async function saveChanges<Resource extends Versioned, Fields extends object>(
  { send, reload }: Editable<Resource, Fields>,
  fieldsOf: (resource: Resource) => Fields,
  seen: Resource,
  changes: Partial<Fields>,
): Promise<Outcome<Resource, Fields>> {
  let latest = seen;
  for (let attempt = 1; ; attempt++) {
    try {
      return { latest: await send(changes, latest.revision), conflicts: [] };
    } catch (error) {
      if (!isProblem(error, 'edit_conflict') || attempt === maxAttempts) throw error;
    }
    latest = await reload();
    const theirs = changedFields(fieldsOf(seen), fieldsOf(latest));
    const conflicts = keysOf(changedFields(theirs, changes)).filter((name) => name in theirs);
    if (conflicts.length > 0) return { latest, conflicts };
  }
}
