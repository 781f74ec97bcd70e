import { GripVertical, MoveDown, MoveUp } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { IconButton } from '#client/ui/Button';
import { cx } from '#client/ui/cx';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import styles from './Order.module.css';
import { useDrag } from './use-drag';
import { useOrder } from './use-order';

interface Props {
  registryId: string;
  items: Item[];
  /** The element that explains the keys. */
  hintId: string;
}

export function SortableGifts({ registryId, items, hintId }: Props): ReactNode {
  const { t } = useTranslation('list');
  const { ordered, move } = useOrder(registryId, items);
  const [announced, setAnnounced] = useState('');
  const last = ordered.length - 1;

  const place = (from: number, to: number): void => {
    if (to === from || to < 0 || to > last) return;
    move(from, to);
    setAnnounced(t('order.moved', { name: ordered[from]?.name, place: to + 1, total: last + 1 }));
  };
  const step = (control: HTMLElement, from: number, to: number): void => {
    flushSync(() => place(from, to));
    control.scrollIntoView({ block: 'nearest' });
  };
  const stepByKey = (event: KeyboardEvent<HTMLElement>, from: number): void => {
    const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    step(event.currentTarget, from, to);
  };
  const { held, shiftOf, handleProps } = useDrag(ordered.length, place);

  return (
    <>
      <ol className={cx(styles.rows, held !== undefined && styles.dragging)}>
        {ordered.map(({ id, name, primaryImage, selectedOptions }, index) => (
          <li
            key={id}
            className={cx(index === held && styles.held)}
            style={held === undefined ? undefined : { transform: `translateY(${shiftOf(index)}px)` }}
          >
            <IconButton
              {...handleProps(index)}
              icon={GripVertical}
              className={styles.handle}
              label={`${t('order.move')}: ${name}`}
              aria-describedby={hintId}
              onKeyDown={(event) => stepByKey(event, index)}
            />
            <ProductPicture src={primaryImage} className={styles.picture} />
            <p>{[name, ...selectedOptions.map(({ label }) => label)].join(' · ')}</p>
            <IconButton
              icon={MoveUp}
              label={`${t('order.up')}: ${name}`}
              aria-disabled={index === 0}
              onClick={(event) => step(event.currentTarget, index, index - 1)}
            />
            <IconButton
              icon={MoveDown}
              label={`${t('order.down')}: ${name}`}
              aria-disabled={index === last}
              onClick={(event) => step(event.currentTarget, index, index + 1)}
            />
          </li>
        ))}
      </ol>
      <p className="visually-hidden" aria-live="polite">
        {announced}
      </p>
    </>
  );
}
