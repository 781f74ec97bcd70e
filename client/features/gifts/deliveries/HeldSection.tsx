import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Receiving } from '#shared/contracts/receiving';
import type { Registry } from '#shared/contracts/registries';
import { Button } from '#client/ui/Button';
import { Cluster, Muted } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { Section } from '#client/ui/Section';
import { requestableUnits } from '#client/entities/receiving/api';
import styles from '../GiftsPage.module.css';
import { DeliveryDialog } from './DeliveryDialog';

export function HeldSection(props: { registry: Registry; receiving: Receiving }): ReactNode {
  const { t } = useTranslation('receiving');
  const [isAsking, setAsking] = useState(false);
  const { units, unknownUnits, awaitingStaffUnits, exchangesEnabled } = props.receiving;
  return (
    <Section title={t('held.title')}>
      {(units.held > 0 || unknownUnits === 0) && (
        <p className={styles.figure}>
          <strong>{units.held}</strong> {t('held.count', { count: units.held })}
        </p>
      )}
      {requestableUnits(props.receiving) > 0 && (
        <Cluster>
          <Button aria-haspopup="dialog" onClick={() => setAsking(true)}>
            {t('delivery.request')}
          </Button>
        </Cluster>
      )}
      {unknownUnits > 0 && <Notice>{t('held.unknown', { count: unknownUnits })}</Notice>}
      {awaitingStaffUnits > 0 && <Notice>{t('held.awaitingStaff', { count: awaitingStaffUnits })}</Notice>}
      <Muted>{t(exchangesEnabled ? 'held.noteWithExchanges' : 'held.note')}</Muted>
      {isAsking && <DeliveryDialog {...props} onClose={() => setAsking(false)} />}
    </Section>
  );
}
