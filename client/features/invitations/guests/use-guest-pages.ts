import { useState } from 'react';
import type { GuestChoice } from '#shared/contracts/guests';
import { useDebouncedValue } from '#client/lib/use-debounced-value';
import { type Trail, useTrail } from '#client/ui/Pager';
import { useGuests } from '../api';

type Choice = Omit<GuestChoice, 'search'>;

export interface GuestPages {
  read: ReturnType<typeof useGuests>;
  search: string;
  setSearch: (search: string) => void;
  choice: Choice;
  choose: (changes: Choice) => void;
  trail: Trail;
}

const pageSize = 50;

/** One page at a time, so that 5,000 guests weigh no more than 50. */
export function useGuestPages(registryId: string): GuestPages {
  const [search, setSearch] = useState('');
  const [choice, setChoice] = useState<Choice>({});
  const settled = useDebouncedValue(search.trim());
  const trail = useTrail('guests', JSON.stringify([choice, settled]));
  const read = useGuests(registryId, { search: settled, ...choice, cursor: trail.cursor, limit: pageSize });
  return {
    read,
    search,
    setSearch,
    choice,
    choose: (changes) => setChoice({ ...choice, ...changes }),
    trail,
  };
}
