import { BookUser, FileUp, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Guest } from '#shared/contracts/guests';
import type { Registry } from '#shared/contracts/registries';
import { Button } from '#client/ui/Button';
import { Card } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { ImportDialog } from '../import/ImportDialog';
import { SendingWarnings } from '../SendingWarnings';
import { AnswerDialog } from './AnswerDialog';
import { CateringSection } from './CateringSection';
import { GuestDialog } from './GuestDialog';
import { GuestList } from './GuestList';
import type { GuestTask } from './GuestRow';
import { InvitationsSection } from './InvitationsSection';
import { PhoneDialog } from './PhoneDialog';
import { ReplyLinkSection } from './ReplyLinkSection';
import { useGuestPages } from './use-guest-pages';
import { WaitingSection } from './waiting/WaitingSection';

export default function GuestsPage({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('guests');
  const pages = useGuestPages(registry.id);
  const [opened, setOpened] = useState<'new' | 'import' | { task: GuestTask; guest: Guest } | null>(null);
  const close = (): void => setOpened(null);
  if (!pages.read.data) return <Pending read={pages.read} height="12rem" count={2} />;
  const { totals, outlook, groups } = pages.read.data;
  const chosen = typeof opened === 'object' ? opened : null;
  const dialog = { registryId: registry.id, onClose: close };

  const actions = (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpened('new')}>
        <Plus />
        {t('add')}
      </Button>
      <Button variant="secondary" aria-haspopup="dialog" onClick={() => setOpened('import')}>
        <FileUp />
        {t('import.open')}
      </Button>
    </>
  );
  const replyLink = <ReplyLinkSection registry={registry} parts={totals.parts} />;
  return (
    <>
      <WaitingSection registryId={registry.id} asked={totals} />
      {totals.guests === 0 ? (
        <>
          <Card>
            <EmptyState icon={BookUser} title={t('empty.title')} text={t('empty.text')}>
              {actions}
            </EmptyState>
          </Card>
          {replyLink}
        </>
      ) : (
        <>
          <InvitationsSection registry={registry} totals={totals} outlook={outlook} />
          {replyLink}
          <CateringSection registryId={registry.id} totals={totals} />
          <GuestList
            registry={registry}
            pages={pages}
            page={pages.read.data}
            actions={actions}
            onOpen={(task, guest) => setOpened({ task, guest })}
          />
        </>
      )}
      {opened === 'import' && <ImportDialog registryId={registry.id} onClose={close} />}
      {opened === 'new' && <GuestDialog {...dialog} guest={null} groups={groups} parts={totals.parts} />}
      {chosen?.task === 'edit' && (
        <GuestDialog {...dialog} guest={chosen.guest} groups={groups} parts={totals.parts} />
      )}
      {chosen?.task === 'answer' && <AnswerDialog {...dialog} asked={totals} guest={chosen.guest} />}
      {chosen?.task === 'phone' && (
        <PhoneDialog {...dialog} guest={chosen.guest} warnings={<SendingWarnings outlook={outlook} />} />
      )}
    </>
  );
}
