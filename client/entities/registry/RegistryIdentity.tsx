import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { cx } from '#client/ui/cx';
import { Muted } from '#client/ui/Layout';
import { EventArt } from './art/EventArt';
import { EventDate } from './EventDate';
import styles from './RegistryIdentity.module.css';

/** The registry's photo, or its event's drawing. Decorative: the name is always beside it. */
export function RegistryThumbnail({
  registry,
  className,
}: {
  registry: Pick<Registry, 'type' | 'thumbnail'>;
  className?: string;
}): ReactNode {
  return (
    <div className={cx(styles.thumbnail, className)} data-event={registry.type}>
      {registry.thumbnail ? <img src={registry.thumbnail} alt="" /> : <EventArt type={registry.type} />}
    </div>
  );
}

export function Occasion({ registry }: { registry: Pick<Registry, 'type' | 'eventDate'> }): ReactNode {
  const { t } = useTranslation();
  return (
    <Muted className={styles.occasion}>
      {t(`eventType.${registry.type}`)} · <EventDate date={registry.eventDate} />
    </Muted>
  );
}

export function RegistryIdentity({
  registry,
  children,
}: {
  registry: Registry;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.identity}>
      <RegistryThumbnail registry={registry} />
      <div>
        <p className={styles.name}>{registry.name}</p>
        <Occasion registry={registry} />
        {children}
      </div>
    </div>
  );
}
