import type { ThanksWording, ThankYouNote } from '#shared/contracts/thanks';
import type { Language } from '#shared/languages';
import type { Db } from '#server/platform/db/schema';
import type { RegistryRow } from '../../registries/queries';
import { firstNames } from '../../registries/rules';
import { readWording } from './queries';

export const subjects: Record<Language, string> = { en: 'Thank you', el: 'Σας ευχαριστούμε' };
const unnamed: Record<Language, string> = { en: 'friends', el: 'Αγαπητοί μας φίλοι' };

export async function wordingOf(db: Db, registry: RegistryRow): Promise<ThanksWording> {
  const saved = await readWording(db, registry.id);
  if (saved) return JSON.parse(saved) as ThanksWording;
  const names = firstNames(registry);
  return {
    en: `Dear {giver},\n\nThank you so much for your gift: {gift}. It made us very happy.\n\nWith love,\n${names}`,
    // A Greek greeting would need the vocative, so the name stands alone, as on an envelope.
    el: `{giver}\n\nΣας ευχαριστούμε από καρδιάς για το δώρο σας: {gift}. Μας δώσατε μεγάλη χαρά.\n\nΜε αγάπη,\n${names}`,
  };
}

export function fillIn(
  wording: string,
  { giverName, gifts, language }: Pick<ThankYouNote, 'giverName' | 'gifts' | 'language'>,
): string {
  return wording.replace(/\{(?:giver|gift)\}/g, (blank) =>
    blank === '{gift}' ? gifts : (giverName ?? unnamed[language]),
  );
}
