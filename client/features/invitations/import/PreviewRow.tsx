import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportedRow } from '#shared/contracts/guest-import';
import { limits } from '#shared/limits';
import { Badge } from '#client/ui/Badge';
import { Checkbox } from '#client/ui/Choices';
import { Muted } from '#client/ui/Layout';
import { GuestFacts } from '../GuestFacts';
import styles from './Import.module.css';
import type { OnAnswer } from './Questions';

const tones = {
  invalid: 'accent',
  new: 'success',
  updated: 'success',
  duplicate: 'plain',
  skipped: 'plain',
} as const;
const bounds = { longestName: limits.guestName.max, largestParty: limits.partySize.max };

export function PreviewRow({ imported, onAnswer }: { imported: ImportedRow; onAnswer: OnAnswer }): ReactNode {
  const { t } = useTranslation('guest-import');
  const { id, row, sheet, outcome, guest, sameAs, changes, problems, warnings } = imported;
  const movesLink = changes.some(
    ({ field, from, isApplied }) => isApplied && from && (field === 'email' || field === 'phone'),
  );
  return (
    <li>
      <Muted className={styles.place}>{[sheet, t('row', { row })].filter(Boolean).join(', ')}</Muted>
      <div className={styles.guest}>
        <strong>{guest.name}</strong>
        {outcome !== 'invalid' && <GuestFacts guest={guest} />}
        {sameAs && sameAs !== guest.name && <Muted>{t('sameAs', { name: sameAs })}</Muted>}
        {changes.map(({ field, from, to }) => (
          <p key={field} className={styles.change}>
            {t(`field.${field}`)}: {from && <del>{from}</del>} <ins>{to}</ins>
          </p>
        ))}
        {changes.length > 0 && (
          <Checkbox
            name={id}
            label={t('accept')}
            hint={movesLink ? t('newLink') : undefined}
            value={outcome === 'updated'}
            onChange={(accept) => onAnswer(id, accept ? 'yes' : 'no')}
          />
        )}
        {problems.map(({ code, value }) => (
          <p key={code} className={styles.problem}>
            {t(`problem.${code}`, { value, ...bounds })}
          </p>
        ))}
        {warnings.map(({ code, value }, index) => (
          <p key={index} className={styles.warning}>
            {t(`warning.${code}`, { value })}
          </p>
        ))}
      </div>
      {outcome === 'new' || outcome === 'skipped' ? (
        <label className={styles.choice}>
          <Badge tone={tones[outcome]}>{t(`outcome.${outcome}`)}</Badge>
          <input
            type="checkbox"
            aria-label={t('include', { name: guest.name })}
            checked={outcome === 'new'}
            onChange={({ target }) => onAnswer(id, target.checked ? 'yes' : 'skip')}
          />
        </label>
      ) : (
        <Badge tone={tones[outcome]}>{t(`outcome.${outcome}`)}</Badge>
      )}
    </li>
  );
}
