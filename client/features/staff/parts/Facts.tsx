import { Fragment, type ReactNode } from 'react';
import { cx } from '#client/ui/cx';

export type Fact = [label: string, value: ReactNode];

interface FactsProps {
  facts: Fact[];
  /** Lines the values up on the right. */
  areSums?: boolean;
  /** Puts each value under its label. */
  areLong?: boolean;
}

/** Leaves out a fact that has no value. */
export function Facts({ facts, areSums, areLong }: FactsProps): ReactNode {
  return (
    <dl className={cx('desk-facts', areSums && 'desk-sums', areLong && 'desk-long')}>
      {facts
        .filter(([, value]) => Boolean(value) || value === 0)
        .map(([label, value], index) => (
          <Fragment key={index}>
            <dt>{label}</dt>
            <dd className="desk-text">{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
