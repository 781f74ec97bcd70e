import { useState } from 'react';
import type { Guest } from '#shared/contracts/guests';
import { useDebouncedValue } from '#client/lib/use-debounced-value';
import { useGuests } from '../api/guests';

type Status = Guest['invitationStatus'] | undefined;

export interface GuestPages {
  read: ReturnType<typeof useGuests>;
  search: string;
  setSearch: (search: string) => void;
  status: Status;
  setStatus: (status: Status) => void;
  page: number;
  previous: (() => void) | null;
  next: (() => void) | null;
}

const pageSize = 50;

/** One page at a time, so that 5,000 guests weigh no more than 50. */
export function useGuestPages(registryId: string): GuestPages {
  const [search, setSearch] = useState('');
  const [status, setStatus] = useState<Status>();
  const settled = useDebouncedValue(search.trim());
  const filter = `${status} ${settled}`;
  const [trail, setTrail] = useState<{ filter: string; cursors: string[] }>({ filter, cursors: [] });
  if (trail.filter !== filter) setTrail({ filter, cursors: [] });
  const { cursors } = trail;

  const read = useGuests(registryId, { search: settled, status, cursor: cursors.at(-1), limit: pageSize });
  const nextCursor = read.data?.nextCursor;
  const previous = (): void => setTrail({ filter, cursors: cursors.slice(0, -1) });
  // The old page stays on screen while the next one loads, and its cursor must not be followed twice.
  const follow = (cursor: string): void => setTrail({ filter, cursors: [...new Set([...cursors, cursor])] });

  return {
    read,
    search,
    setSearch,
    status,
    setStatus,
    page: cursors.length + 1,
    previous: cursors.length > 0 ? previous : null,
    next: nextCursor ? () => follow(nextCursor) : null,
  };
}
