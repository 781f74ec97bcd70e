import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Statement } from '#shared/contracts/gift-cards';
import { useFormats } from '#client/lib/i18n/format';
import { Section } from '#client/ui/Section';
import styles from './StatementSection.module.css';

const lines = [
  ['paidCents', ''],
  ['writtenOffCents', '+ '],
  ['refundedCents', '− '],
  ['collectedCents', '− '],
  ['balanceCents', ''],
] as const;

export function StatementSection({ statement }: { statement: Statement }): ReactNode {
  const { t } = useTranslation('cards');
  const { money } = useFormats();
  return (
    <Section title={t('statement.title')} note={t('statement.note')}>
      <dl className={styles.statement}>
        {lines.map(([figure, sign]) => (
          <div key={figure}>
            <dt>{t(`statement.${figure}`)}</dt>
            <dd>
              {statement[figure] !== 0 && sign}
              {money(statement[figure])}
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
