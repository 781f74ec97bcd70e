import { Download, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import type { Programme } from '#shared/contracts/event';
import type { Registry } from '#shared/contracts/registries';
import { fontStacks } from '#shared/invitation-look';
import { templates } from '#shared/invitation-templates';
import { paths } from '#shared/paths';
import { useLanguage } from '#client/lib/i18n/language';
import { Button, ButtonLink } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { Muted, Stack } from '#client/ui/Layout';
import { PrintSheet } from '#client/ui/PrintSheet';
import { Section } from '#client/ui/Section';
import { useEvent } from '#client/entities/event/api';
import { useDesign } from '#client/entities/invitation/api';
import { Ornament } from '#client/entities/invitation/Ornament';
import { useReplyLink } from '#client/entities/invitation/reply-link-api';
import { EventArt } from '#client/entities/registry/art/EventArt';
import { EventDate } from '#client/entities/registry/EventDate';
import { qrCodeUrl } from './api';
import styles from './CardSection.module.css';

interface Props {
  registry: Registry;
  url: string;
}

const cardsOnSheet = 4;

const bringIntoView = (card: HTMLElement | null): void => void card?.scrollIntoView({ block: 'center' });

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

function QrCard({
  registry,
  url,
  programme,
  isForReplies,
}: Props & { programme?: Programme; isForReplies: boolean }): ReactNode {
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
      <img
        src={qrCodeUrl(registry.id, url, isForReplies)}
        alt={t(isForReplies ? 'card.replyCode' : 'card.code')}
        className={styles.code}
      />
      <p>{t(isForReplies ? 'card.scanToReply' : 'card.scan')}</p>
      <p className={styles.address}>{host + pathname + search}</p>
      {registry.privacy !== 'private' && <p>{t('card.listNumber', { number: registry.listNumber })}</p>}
    </div>
  );
}

/** A private list has no `listUrl`, and so a card only while it has a reply link. */
export function CardSection({ registry, listUrl }: { registry: Registry; listUrl?: string }): ReactNode {
  const { t } = useTranslation('sharing');
  const language = useLanguage();
  const whole = useEvent(registry.id).data?.programmes[language];
  const replyLink = useReplyLink(registry.id).data;
  const isLinkedTo = useLocation().hash === '#card';
  const [showsParts, setShowsParts] = useState(true);
  const [wantsReplies, setWantsReplies] = useState(true);
  const replyUrl = wantsReplies ? replyLink?.url : null;
  const url = replyUrl ?? listUrl;
  if (!url) return null;
  const isForReplies = url === replyUrl;
  const partIds = isForReplies ? replyLink?.partIds : null;
  const programme = whole && {
    ...whole,
    parts: whole.parts.filter(({ id }) => partIds?.includes(id) ?? true),
  };
  const hasParts = Boolean(programme?.parts.length);
  const card = (
    <QrCard
      registry={registry}
      url={url}
      isForReplies={isForReplies}
      programme={hasParts && showsParts ? programme : undefined}
    />
  );
  return (
    <Section title={t('card.title')}>
      <div ref={isLinkedTo ? bringIntoView : undefined} className={styles.row}>
        {card}
        <Stack gap={3} className={styles.actions}>
          <p>{t('card.text')}</p>
          {isForReplies ? (
            <Muted>{t('card.staysOn')}</Muted>
          ) : (
            registry.privacy === 'public' && <Muted>{t('card.staysPublic')}</Muted>
          )}
          {replyLink?.url === null && (
            <ButtonLink variant="quiet" to={paths.ownerPage('guests', registry.id)}>
              {t('card.setUpReplies')}
            </ButtonLink>
          )}
          {replyLink?.url && listUrl && (
            <Checkbox
              name="wantsReplies"
              label={t('card.forReplies')}
              value={wantsReplies}
              onChange={setWantsReplies}
            />
          )}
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
            to={qrCodeUrl(registry.id, url, isForReplies)}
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
