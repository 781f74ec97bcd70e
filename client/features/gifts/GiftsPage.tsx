import { Download, HeartHandshake } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { Button, ButtonLink } from '#client/ui/Button';
import { Card } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { Section } from '#client/ui/Section';
import { EmptyState } from '#client/ui/States';
import { useGifts } from '#client/entities/gift/use-gifts';
import { RowList } from '#client/entities/product/ProductRow';
import { CopyLinkButton } from '#client/entities/registry/CopyLinkButton';
import { giftsCsvUrl } from './api';
import { GiftRow } from './GiftRow';

const pageSize = 25;

/** Each page renders the next, so that a new gift moves every later page along and none goes missing. */
function GiftRows({ registryId, cursor }: { registryId: string; cursor?: string }): ReactNode {
  const { t } = useTranslation('gifts');
  const read = useGifts(registryId, { limit: pageSize, cursor });
  const [showsMore, setShowsMore] = useState(false);
  if (!read.data) {
    return (
      <li>
        <Pending read={read} height="6rem" />
      </li>
    );
  }
  const { items, nextCursor } = read.data;
  return (
    <>
      {items.map((gift) => (
        <GiftRow key={gift.id} registryId={registryId} gift={gift} />
      ))}
      {nextCursor && showsMore && <GiftRows registryId={registryId} cursor={nextCursor} />}
      {nextCursor && !showsMore && (
        <li>
          <Button variant="secondary" onClick={() => setShowsMore(true)}>
            {t('showMore')}
          </Button>
        </li>
      )}
    </>
  );
}

export function GiftsPage({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('gifts');
  const read = useGifts(registry.id, { limit: pageSize });
  if (!read.data) return <Pending read={read} height="7rem" count={3} />;
  const { total, unthanked } = read.data;

  if (total === 0) {
    return (
      <Card>
        <EmptyState icon={HeartHandshake} title={t('empty.title')} text={t('empty.text')}>
          <CopyLinkButton registry={registry} />
        </EmptyState>
      </Card>
    );
  }
  const download = (
    <ButtonLink variant="quiet" to={giftsCsvUrl(registry.id)} reloadDocument download>
      <Download />
      {t('download')}
    </ButtonLink>
  );
  return (
    <Section
      title={t('total', { count: total })}
      note={unthanked > 0 ? t('unthanked', { count: unthanked }) : t('allThanked')}
      aside={download}
    >
      <RowList>
        <GiftRows registryId={registry.id} />
      </RowList>
    </Section>
  );
}
