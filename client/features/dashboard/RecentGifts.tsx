import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#shared/paths';
import { ButtonLink } from '#client/ui/Button';
import { Pending } from '#client/ui/Pending';
import { Section } from '#client/ui/Section';
import { GivenGift } from '#client/entities/gift/GivenGift';
import { useGifts } from '#client/entities/gift/use-gifts';
import { RowList } from '#client/entities/product/ProductRow';

export const shownGifts = 3;

export function RecentGifts({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation(['dashboard', 'gifts']);
  const read = useGifts(registryId, { limit: shownGifts });
  const gifts = read.data?.items;
  if (gifts?.length === 0) return <Section title={t('recent.title')} note={t('gifts:empty.text')} />;

  const seeAll = (
    <ButtonLink variant="quiet" to={paths.gifts(registryId)}>
      {t('recent.all')}
    </ButtonLink>
  );
  return (
    <Section title={t('recent.title')} aside={seeAll}>
      <Pending read={read} height="5rem" count={shownGifts} />
      {gifts && (
        <RowList>
          {gifts.map((gift) => (
            <li key={gift.id}>
              <GivenGift gift={gift} />
            </li>
          ))}
        </RowList>
      )}
    </Section>
  );
}
