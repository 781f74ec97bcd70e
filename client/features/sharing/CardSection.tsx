import { Download, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Programme } from '#shared/contracts/event';
import type { Registry } from '#shared/contracts/registries';
import { fontStacks } from '#shared/invitation-look';
import { templates } from '#shared/invitation-templates';
import { useLanguage } from '#client/lib/i18n/language';
import { Button, ButtonLink } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { Muted, Stack } from '#client/ui/Layout';
import { PrintSheet } from '#client/ui/PrintSheet';
import { Section } from '#client/ui/Section';
import { useEvent } from '#client/entities/event/api';
import { useDesign } from '#client/entities/invitation/api';
import { Ornament } from '#client/entities/invitation/Ornament';
import { EventArt } from '#client/entities/registry/art/EventArt';
import { EventDate } from '#client/entities/registry/EventDate';
import { qrCodeUrl } from './api';
import styles from './CardSection.module.css';

interface Props {
  registry: Registry;
  url: string;
}

const cardsOnSheet = 4;

function CardParts({ parts, timeZone }: Programme): ReactNode {
  return (
    <div className={styles.parts}>
      {parts.map(({ name, when, place, address }, index) => (
        <p key={index}>
          <strong>{[name, when].filter(Boolean).join(' · ')}</strong>
          {[place, address].filter(Boolean).join(', ')}
        </p>
      ))}
      {timeZone && <p>{timeZone}</p>}
    </div>
  );
}

function QrCard({ registry, url, programme }: Props & { programme?: Programme }): ReactNode {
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
      {programme && <CardParts {...programme} />}
      <img src={qrCodeUrl(registry.id, url)} alt={t('card.code')} className={styles.code} />
      <p>{t('card.scan')}</p>
      <p className={styles.address}>{host + pathname + search}</p>
      <p>{t('card.listNumber', { number: registry.listNumber })}</p>
    </div>
  );
}

export function CardSection({ registry, url }: Props): ReactNode {
  const { t } = useTranslation('sharing');
  const language = useLanguage();
  const programme = useEvent(registry.id).data?.programmes[language];
  const [showsParts, setShowsParts] = useState(true);
  const hasParts = Boolean(programme?.parts.length);
  const card = (
    <QrCard registry={registry} url={url} programme={hasParts && showsParts ? programme : undefined} />
  );
  return (
    <Section title={t('card.title')}>
      <div className={styles.row}>
        {card}
        <Stack gap={3} className={styles.actions}>
          <p>{t('card.text')}</p>
          {registry.privacy === 'public' && <Muted>{t('card.staysPublic')}</Muted>}
          {hasParts && (
            <Checkbox
              name="showsParts"
              label={t('card.showParts')}
              value={showsParts}
              onChange={setShowsParts}
            />
          )}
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
