import type { Item } from '#shared/contracts/items';

/** Without accents or case, and with one sigma, so that ΚΑΦΕΣ finds καφές and καφεσ too. */
function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ς', 'σ');
}

/** The gifts in which every typed word appears. */
export function searchItems(items: Item[], typed: string): Item[] {
  const words = fold(typed).split(/\s+/);
  return items.filter(({ name, brandName, note, selectedOptions }) => {
    const text = fold([name, brandName, note, ...selectedOptions.map(({ label }) => label)].join(' '));
    return words.every((word) => text.includes(word));
  });
}
