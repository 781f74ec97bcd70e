import { useState } from 'react';
import type { GuestQuery } from '#shared/contracts/guests';
import { useDebouncedValue } from '#client/lib/use-debounced-value';
import { useGuests } from '../api';

type Choice = Pick<GuestQuery, 'status' | 'filter' | 'group'>;

export interface GuestPages {
  read: ReturnType<typeof useGuests>;
  search: string;
  setSearch: (search: string) => void;
  choice: Choice;
  choose: (changes: Choice) => void;
  page: number;
  previous: (() => void) | null;
  next: (() => void) | null;
}

const pageSize = 50;

/** One page at a time, so that 5,000 guests weigh no more than 50. */
export function useGuestPages(registryId: string): GuestPages {
  const [search, setSearch] = useState('');
  const [choice, setChoice] = useState<Choice>({});
  const settled = useDebouncedValue(search.trim());
  const filter = JSON.stringify([choice, settled]);
  const [trail, setTrail] = useState<{ filter: string; cursors: string[] }>({ filter, cursors: [] });
  if (trail.filter !== filter) setTrail({ filter, cursors: [] });
  const { cursors } = trail;

  const read = useGuests(registryId, { search: settled, ...choice, cursor: cursors.at(-1), limit: pageSize });
  const nextCursor = read.data?.nextCursor;
  const previous = (): void => setTrail({ filter, cursors: cursors.slice(0, -1) });
  // The old page stays on screen while the next one loads, and its cursor must not be followed twice.
  const follow = (cursor: string): void => setTrail({ filter, cursors: [...new Set([...cursors, cursor])] });

  return {
    read,
    search,
    setSearch,
    choice,
    choose: (changes) => setChoice({ ...choice, ...changes }),
    page: cursors.length + 1,
    previous: cursors.length > 0 ? previous : null,
    next: nextCursor ? () => follow(nextCursor) : null,
  };
}
