import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateInAthens } from '#shared/calendar';
import type { Registry } from '#shared/contracts/registries';
import { daysOpenAfterEvent } from '#shared/limits';
import { Badge } from '#client/ui/Badge';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { Cluster } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { closeRegistry, reopenRegistry } from './api';

export function ClosingSection({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('settings');
  const { id, status, endDate } = registry;
  const isOpen = status === 'open';
  const step = isOpen ? 'close' : 'reopen';
  const movesEndDate = !isOpen && endDate !== null && endDate < dateInAthens(new Date());

  const change = async (): Promise<void> => {
    await (isOpen ? closeRegistry(id) : reopenRegistry(id));
    toast(t(`${step}.done`));
  };

  return (
    <Section
      title={t(`${step}.title`)}
      note={t(`${step}.note`)}
      aside={<Badge tone={isOpen ? 'success' : 'accent'}>{t(`status.${status}`)}</Badge>}
    >
      <Cluster>
        <ConfirmedButton
          onConfirmed={change}
          question={{
            title: t(`${step}.question`),
            message: movesEndDate
              ? t('reopen.movesEndDate', { days: daysOpenAfterEvent })
              : t(`${step}.text`),
            action: t(`${step}.action`),
          }}
        />
      </Cluster>
    </Section>
  );
}
