import { Fragment, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Gift } from '#shared/contracts/gifts';
import type { Place } from '#shared/vocabulary';
import { Button } from '#client/ui/Button';
import { Pending } from '#client/ui/Pending';
import { useGifts } from '#client/entities/gift/use-gifts';
import { pageSize } from './api';

interface Props {
  registryId: string;
  place?: Place;
  cursor?: string;
  /** Gives a gift's `<li>`. */
  row: (gift: Gift) => ReactNode;
}

/** Each page renders the next, so that a new gift moves every later page along and none goes missing. */
export function GiftPages(props: Props): ReactNode {
  const { registryId, place, cursor, row } = props;
  const { t } = useTranslation('gifts');
  const read = useGifts(registryId, { limit: pageSize, cursor, place });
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
        <Fragment key={gift.id}>{row(gift)}</Fragment>
      ))}
      {nextCursor && showsMore && <GiftPages {...props} cursor={nextCursor} />}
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
