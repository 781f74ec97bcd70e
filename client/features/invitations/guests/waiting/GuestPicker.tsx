import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Questionnaire } from '#shared/contracts/answers';
import type { Candidate, WaitingReply } from '#shared/contracts/reply-link';
import { limits } from '#shared/limits';
import { useDebouncedValue } from '#client/lib/use-debounced-value';
import { Dialog } from '#client/ui/Dialog';
import { TextField } from '#client/ui/Field';
import { Muted, Stack } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { useCandidates } from '../../api';
import { CandidateRow, type Joining } from './CandidateRow';

interface Props {
  registryId: string;
  reply: WaitingReply;
  asked: Questionnaire;
  onJoin: (guest: Candidate, how: Joining) => void;
  onClose: () => void;
}

export function GuestPicker({ registryId, reply, asked, onJoin, onClose }: Props): ReactNode {
  const { t } = useTranslation('guests');
  const [search, setSearch] = useState('');
  const read = useCandidates(registryId, reply.id, useDebouncedValue(search.trim()));
  return (
    <Dialog title={t('waiting.who', { name: reply.name })} onClose={onClose}>
      <TextField
        type="search"
        name="search"
        autoComplete="off"
        maxLength={limits.productSearch.max}
        label={t('search')}
        placeholder={t('searchHint')}
        value={search}
        onChange={setSearch}
      />
      {!read.data && <Pending read={read} height="12rem" />}
      {read.data?.items.length === 0 && <Muted role="status">{t('noMatch')}</Muted>}
      <Stack gap={2}>
        {read.data?.items.map((guest) => (
          <CandidateRow key={guest.id} guest={guest} asked={asked} onJoin={(how) => onJoin(guest, how)} />
        ))}
      </Stack>
    </Dialog>
  );
}
