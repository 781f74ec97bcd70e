export class Totals<Key> extends Map<Key, number> {
  of(key: Key): number {
    return this.get(key) ?? 0;
  }

  /** Answers with the new total. */
  add(key: Key, amount: number): number {
    return this.set(key, this.of(key) + amount).of(key);
  }
}
