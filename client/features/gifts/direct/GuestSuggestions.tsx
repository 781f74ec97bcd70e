import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Guest } from '#shared/contracts/guests';
import { limits } from '#shared/limits';
import { useApi } from '#client/lib/api/use-api';
import { useDebouncedValue } from '#client/lib/use-debounced-value';
import { Chip } from '#client/ui/Chip';
import { Cluster } from '#client/ui/Layout';

interface Props {
  registryId: string;
  typed: string;
  onChoose: (guest: Guest) => void;
}

export function GuestSuggestions({ registryId: id, typed, onChoose }: Props): ReactNode {
  const { t } = useTranslation('gifts');
  const search = useDebouncedValue(typed.trim().slice(0, limits.productSearch.max));
  const input = search.length > 1 ? { params: { id }, query: { search, limit: 4 } } : null;
  const guests = useApi('GET /registries/{id}/guests', input, { keepPreviousData: true }).data?.items;
  if (!input || !typed.trim() || !guests?.length) return null;
  return (
    <Cluster gap={2} role="group" aria-label={t('record.guests')}>
      {guests.map((guest) => (
        <Chip key={guest.id} onClick={() => onChoose(guest)}>
          {[guest.name, guest.group].filter(Boolean).join(' · ')}
        </Chip>
      ))}
    </Cluster>
  );
}
