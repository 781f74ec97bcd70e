import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateInAthens } from '#shared/calendar';
import type { Registry } from '#shared/contracts/registries';
import { daysOpenAfterEvent } from '#shared/limits';
import { paths } from '#shared/paths';
import { Badge } from '#client/ui/Badge';
import { ButtonLink } from '#client/ui/Button';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { Cluster } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { thenRevalidate } from '#client/entities/receiving/api';
import { CloseButton } from '#client/entities/receiving/CloseButton';
import { reopenRegistry } from './api';

export function ClosingSection({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['settings', 'owner']);
  const { id, status, endDate } = registry;
  const isOpen = status === 'open';
  const step = isOpen ? 'close' : 'reopen';
  const movesEndDate = endDate !== null && endDate < dateInAthens(new Date());

  const reopen = async (): Promise<void> => {
    await thenRevalidate(reopenRegistry(id));
    toast(t('reopen.done'));
  };

  return (
    <Section
      title={t(`${step}.title`)}
      note={t(`${step}.note`)}
      aside={<Badge tone={isOpen ? 'success' : 'accent'}>{t(`status.${status}`)}</Badge>}
    >
      <Cluster>
        <CloseButton registry={registry} />
        {!isOpen && (
          <>
            <ButtonLink to={paths.gifts(id)}>{t('owner:sections.gifts')}</ButtonLink>
            <ConfirmedButton
              onConfirmed={reopen}
              question={{
                title: t('reopen.question'),
                message: movesEndDate
                  ? t('reopen.movesEndDate', { days: daysOpenAfterEvent })
                  : t('reopen.text'),
                action: t('reopen.action'),
              }}
            />
          </>
        )}
      </Cluster>
    </Section>
  );
}
