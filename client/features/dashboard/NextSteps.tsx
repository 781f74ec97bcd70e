import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { ButtonLink } from '#client/ui/Button';
import { Muted } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import styles from './DashboardPage.module.css';

export function NextSteps({ registry: { id } }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('dashboard');
  const steps = [
    ['gifts', paths.addProducts(id)],
    ['page', paths.eventSettings(id)],
    ['partner', paths.ownerPage('owners', id)],
    ['share', paths.ownerPage('share', id)],
  ] as const;
  return (
    <Section title={t('next.title')}>
      <ol className={styles.steps}>
        {steps.map(([step, path], index) => (
          <li key={step}>
            <div>
              <h3>{t(`next.${step}.title`)}</h3>
              <Muted>{t(`next.${step}.text`)}</Muted>
            </div>
            <ButtonLink variant={index === 0 ? 'primary' : 'secondary'} to={path}>
              {t(`next.${step}.action`)}
            </ButtonLink>
          </li>
        ))}
      </ol>
    </Section>
  );
}
