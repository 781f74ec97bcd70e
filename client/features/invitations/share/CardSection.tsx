import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { fontStacks } from '#shared/invitation-look';
import { templates } from '#shared/invitation-templates';
import { Button, ButtonLink } from '#client/ui/Button';
import { Muted, Stack } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { EventArt } from '#client/entities/registry/art/EventArt';
import { EventDate } from '#client/entities/registry/EventDate';
import { useDesign } from '../api/invitations';
import { qrCodeUrl } from '../api/sharing';
import { Ornament } from '../Ornament';
import { PrintSheet } from '../PrintSheet';
import styles from './CardSection.module.css';

interface Props {
  registry: Registry;
  url: string;
}

const cardsOnSheet = 4;

function QrCard({ registry, url }: Props): ReactNode {
  const { t } = useTranslation('sharing');
  const { host, pathname, search } = new URL(url);
  const design = useDesign(registry.id).data;
  const look = design && {
    color: design.textColor,
    backgroundColor: design.backgroundColor,
    fontFamily: fontStacks[design.font],
    border: design.template === 'plain' ? undefined : templates[design.template].border,
  };
  return (
    <div className={styles.card} data-event={registry.type} style={look}>
      {design && design.template !== 'plain' ? (
        <Ornament template={design.template} />
      ) : (
        <EventArt type={registry.type} className={styles.art} />
      )}
      <p className={styles.name}>{registry.name}</p>
      {registry.eventDate && <EventDate date={registry.eventDate} />}
      <img src={qrCodeUrl(registry.id, url)} alt={t('card.code')} className={styles.code} />
      <p>{t('card.scan')}</p>
      <p className={styles.address}>{host + pathname + search}</p>
      <p>{t('card.listNumber', { number: registry.listNumber })}</p>
    </div>
  );
}

export function CardSection({ registry, url }: Props): ReactNode {
  const { t } = useTranslation('sharing');
  const card = <QrCard registry={registry} url={url} />;
  return (
    <Section title={t('card.title')}>
      <div className={styles.row}>
        {card}
        <Stack gap={3} className={styles.actions}>
          <p>{t('card.text')}</p>
          {registry.privacy === 'public' && <Muted>{t('card.staysPublic')}</Muted>}
          <Button onClick={() => window.print()}>
            <Printer />
            {t('card.print')}
          </Button>
          <ButtonLink
            variant="secondary"
            to={qrCodeUrl(registry.id, url)}
            reloadDocument
            download="qr-code.svg"
          >
            <Download />
            {t('card.download')}
          </ButtonLink>
        </Stack>
      </div>
      <PrintSheet className={styles.sheet}>
        {Array.from({ length: cardsOnSheet }, (_, index) => (
          <div key={index}>{card}</div>
        ))}
      </PrintSheet>
    </Section>
  );
}
