import type { ReactNode } from 'react';
import type { Item } from '#shared/contracts/items';

export function ProductName({ of }: { of: Pick<Item, 'name' | 'selectedOptions'> }): ReactNode {
  const options = of.selectedOptions.map(({ name, label }) => `${name}: ${label}`).join(', ');
  return (
    <>
      {of.name} {options && <span className="desk-small">{options}</span>}
    </>
  );
}
