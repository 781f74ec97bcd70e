const [hoursKept, daysKept] = [24, 30];

/**
 * Takes names that hold a `fileStamp`, and answers with those to delete. It counts the backups that exist instead of
 * reading the clock, so that neither a long stop nor a wrong date empties the folder.
 */
export function surplusOf(names: string[]): string[] {
  const newestFirst = names.toSorted().reverse();
  const dayOf = (name: string | undefined): string | undefined => name && /\d{8}/.exec(name)?.[0];
  const lastOfEachDay = newestFirst.filter((name, index) => dayOf(name) !== dayOf(newestFirst[index - 1]));
  const kept = new Set([...newestFirst.slice(0, hoursKept), ...lastOfEachDay.slice(0, daysKept + 1)]);
  return newestFirst.filter((name) => !kept.has(name));
}
