import { Fragment, type ReactNode } from 'react';
import { cx } from '#client/ui/cx';

export type Fact = [label: string, value: ReactNode];

/** Leaves out a fact that has no value. `areSums` lines the values up on the right. */
export function Facts({ facts, areSums }: { facts: Fact[]; areSums?: boolean }): ReactNode {
  return (
    <dl className={cx('desk-facts', areSums && 'desk-sums')}>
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
