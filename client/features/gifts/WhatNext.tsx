import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateInAthens } from '#shared/calendar';
import type { Receiving } from '#shared/contracts/receiving';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { useFormats } from '#client/lib/i18n/format';
import { ButtonLink } from '#client/ui/Button';
import { Points } from '#client/ui/Points';
import { Section } from '#client/ui/Section';
import { useGifts } from '#client/entities/gift/use-gifts';
import { requestableUnits } from '#client/entities/receiving/api';
import { CloseButton } from '#client/entities/receiving/CloseButton';
import { pageSize } from './api';
import styles from './GiftsPage.module.css';

function phaseOf({ status, eventDate }: Registry): 'before' | 'today' | 'after' | 'closed' {
  if (status === 'closed') return 'closed';
  const today = dateInAthens(new Date());
  if (!eventDate || today < eventDate) return 'before';
  return today === eventDate ? 'today' : 'after';
}

export function WhatNext({ registry, receiving }: { registry: Registry; receiving: Receiving }): ReactNode {
  const { t } = useTranslation(['receiving', 'gifts']);
  const { money, date } = useFormats();
  const unthanked = useGifts(registry.id, { limit: pageSize }).data?.unthanked ?? 0;
  const { automaticDeliveryOn, hasAddress, unknownUnits, pendingOrders, payout } = receiving;
  const phase = phaseOf(registry);
  const isOver = phase === 'after' || phase === 'closed';
  const collecting = !payout.emailConfirmed ? 'confirmFirst' : isOver ? 'collectNow' : 'collectLater';
  const hasHeld = requestableUnits(receiving) > 0;

  const points = [
    hasHeld && t(isOver ? 'next.askNow' : 'next.askAnyTime'),
    hasHeld &&
      automaticDeliveryOn &&
      t(hasAddress ? 'next.automatic' : 'next.automaticPickup', { date: date(automaticDeliveryOn) }),
    receiving.units.requested > 0 && t('next.requested'),
    payout.collectableCents > 0 && t(`next.${collecting}`, { amount: money(payout.collectableCents) }),
    unknownUnits > 0 && t('next.unknown', { count: unknownUnits }),
    pendingOrders > 0 && t('pendingOrders', { count: pendingOrders }),
    isOver && unthanked > 0 && t('next.thank'),
    phase !== 'closed' && registry.endDate && t('next.closesOn', { date: date(registry.endDate) }),
  ];
  const action = isOver ? (
    <CloseButton registry={registry} />
  ) : (
    phase === 'before' && (
      <ButtonLink variant="quiet" to={paths.ownerPage('share', registry.id)}>
        {t('next.share')}
      </ButtonLink>
    )
  );
  return (
    <div className={styles.next}>
      <Section title={t('next.title')} note={t(`next.${phase}.text`)} aside={action}>
        {points.some(Boolean) ? <Points points={points} /> : phase === 'closed' && <p>{t('next.nothing')}</p>}
      </Section>
    </div>
  );
}
