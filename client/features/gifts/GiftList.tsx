import { Download, HeartHandshake, MailCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Receiving } from '#shared/contracts/receiving';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { type Place, places } from '#shared/vocabulary';
import { ButtonLink } from '#client/ui/Button';
import { Chip } from '#client/ui/Chip';
import { DownloadLink } from '#client/ui/DownloadLink';
import { Card, Cluster } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { Section } from '#client/ui/Section';
import { ShowMore } from '#client/ui/ShowMore';
import { EmptyState } from '#client/ui/States';
import { useGifts } from '#client/entities/gift/use-gifts';
import { RowList } from '#client/entities/product/ProductRow';
import { CopyLinkButton } from '#client/entities/registry/CopyLinkButton';
import { giftsCsvUrl, pageSize, useGiftPages } from './api';
import { GiftRow } from './GiftRow';

export function GiftList({
  registry,
  receiving: { units },
}: {
  registry: Registry;
  receiving: Receiving;
}): ReactNode {
  const { t } = useTranslation(['gifts', 'receiving']);
  const read = useGifts(registry.id, { limit: pageSize });
  const [chosen, choose] = useState<Place>();
  const inUse = places.filter((each) => units[each] > 0);
  const place = inUse.find((each) => each === chosen);
  const gifts = useGiftPages(registry.id, place);
  if (!read.data) return <Pending read={read} height="7rem" count={3} />;
  const { total, unthanked } = read.data;

  if (total === 0) {
    const isOpen = registry.status === 'open';
    return (
      <Card>
        <EmptyState
          icon={HeartHandshake}
          title={t('empty.title')}
          text={isOpen ? t('empty.text') : undefined}
        >
          {isOpen && <CopyLinkButton registry={registry} />}
        </EmptyState>
      </Card>
    );
  }
  const download = (
    <DownloadLink variant="quiet" to={giftsCsvUrl(registry.id)}>
      <Download />
      {t('download')}
    </DownloadLink>
  );
  return (
    <Section
      title={t('total', { count: total })}
      note={unthanked > 0 ? t('unthanked', { count: unthanked }) : t('allThanked')}
      aside={download}
    >
      {unthanked > 0 && (
        <Cluster>
          <ButtonLink variant="secondary" to={paths.ownerPage('thanks', registry.id)}>
            <MailCheck />
            {t('thanks.open')}
          </ButtonLink>
        </Cluster>
      )}
      {inUse.length > 0 && (
        <Cluster gap={2} role="group" aria-label={t('receiving:filter.label')}>
          <Chip pressed={!place} onClick={() => choose(undefined)}>
            {t('receiving:filter.all')}
          </Chip>
          {inUse.map((each) => (
            <Chip key={each} pressed={each === place} onClick={() => choose(each)}>
              {`${t(`receiving:filter.${each}`)} · ${units[each]}`}
            </Chip>
          ))}
        </Cluster>
      )}
      <Pending read={gifts} height="6rem" />
      <RowList>
        {gifts.data
          ?.filter(({ status }) => status !== 'declared' && status !== 'promised')
          .map((gift) => (
            <GiftRow key={gift.id} registryId={registry.id} gift={gift} />
          ))}
      </RowList>
      <ShowMore of={gifts} label={t('showMore')} />
    </Section>
  );
}
