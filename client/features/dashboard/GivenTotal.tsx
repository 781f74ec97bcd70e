import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Home } from '#shared/contracts/home';
import { useFormats } from '#client/lib/i18n/format';
import { Section } from '#client/ui/Section';
import styles from './GivenTotal.module.css';

const creditParts = ['collectable', 'withheld', 'collected', 'refunded'] as const;

/** One total, the parts that add up to it, and under the store credit the parts that add up to that. */
export function GivenTotal({ home: { given, credit } }: { home: Home }): ReactNode {
  const { t } = useTranslation('dashboard');
  const { money } = useFormats();
  const exchanged =
    credit.exchangedCents > 0 ? t('given.exchanged', { amount: money(credit.exchangedCents) }) : '';
  const parts = (['products', 'credit', 'direct'] as const)
    .map((part) => ({ part, cents: given[`${part}Cents`] }))
    .filter(({ cents }) => cents > 0);

  return (
    <Section title={t('given.title')}>
      <p className={styles.total}>{money(given.totalCents)}</p>
      <div className={styles.bar} aria-hidden>
        {parts.map(({ part, cents }) => (
          <i key={part} className={styles[part]} style={{ flexGrow: cents }} />
        ))}
      </div>
      <ul className={styles.parts}>
        {parts.map(({ part, cents }) => (
          <li key={part}>
            <i className={styles[part]} />
            <strong>{t(`given.${part}.name`)}</strong> <b>{money(cents)}</b>
            <p>
              {t(`given.${part}.text`)} {part === 'credit' && exchanged}
            </p>
            {part === 'credit' &&
              creditParts
                .filter((each) => credit[`${each}Cents`] > 0)
                .map((each) => (
                  <p key={each} className={styles.share}>
                    <span>{t(`given.${each}`)}</span>{' '}
                    <span>{money(credit[`${each}Cents`] * (each === 'refunded' ? -1 : 1))}</span>
                  </p>
                ))}
          </li>
        ))}
      </ul>
    </Section>
  );
}
