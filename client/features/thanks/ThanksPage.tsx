import { Download, MailCheck, Pencil, Printer, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import type { ThankYouNote } from '#shared/contracts/thanks';
import { type Task, useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { DownloadLink } from '#client/ui/DownloadLink';
import { Card, Cluster, Stack } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { PrintSheet } from '#client/ui/PrintSheet';
import { Section } from '#client/ui/Section';
import { EmptyState } from '#client/ui/States';
import { useMailing } from '#client/entities/message/use-mailing';
import { sendThanks, thanksWorkbookUrl, useThanks } from './api';
import { GroupDialog } from './GroupDialog';
import { NoteDialog } from './NoteDialog';
import { isThanked, NoteRow } from './NoteRow';
import styles from './Thanks.module.css';
import { WordingDialog } from './WordingDialog';

const pageSize = 50;

function PaperList({ title, notes }: { title: string; notes: ThankYouNote[] }): ReactNode {
  const { t } = useTranslation('gifts');
  return (
    <PrintSheet>
      <table className={styles.paper}>
        <caption>{title}</caption>
        <thead>
          <tr>
            {(['from', 'gift', 'wishes', 'done'] as const).map((column) => (
              <th key={column}>{t(`thanks.column.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {notes.map((note) => (
            <tr key={note.giftIds[0]}>
              <td>{note.giverName ?? t('anonymous')}</td>
              <td>{note.gifts}</td>
              <td>{note.wishes}</td>
              <td>{isThanked(note) && '✓'}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </PrintSheet>
  );
}

export default function ThanksPage({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('gifts');
  const read = useThanks(registry.id);
  const { ask, tell, alert } = useMailing();
  const sending = useAction(alert);
  const [opened, setOpened] = useState<'wording' | ThankYouNote | null>(null);
  const [regrouped, setRegrouped] = useState<ThankYouNote | null>(null);
  const [shown, setShown] = useState(pageSize);
  if (!read.data) return <Pending read={read} height="9rem" count={2} />;
  const { notes, wording } = read.data;
  if (notes.length === 0) {
    return (
      <Card>
        <EmptyState icon={MailCheck} title={t('thanks.empty.title')} text={t('thanks.empty.text')} />
      </Card>
    );
  }
  const close = (): void => setOpened(null);
  const left = notes.filter((note) => !isThanked(note)).length;
  const unsent = new Set(notes.filter((note) => !isThanked(note) && note.status !== 'queued'));
  const canRegroup = (note: ThankYouNote): boolean =>
    unsent.has(note) && (unsent.size > 1 || note.parts.length > 1);
  const mailable = notes.filter(({ status, giverEmail }) => status === 'waiting' && giverEmail);
  const question = (
    <Stack gap={3}>
      <p>{t('thanks.allQuestion', { count: mailable.length })}</p>
      <blockquote className={styles.sample}>{mailable[0]?.message}</blockquote>
    </Stack>
  );
  // Only those who were counted in the question, even if a gift arrives meanwhile.
  const body = { giftIds: mailable.flatMap((note) => note.giftIds.slice(0, 1)) };
  const send: Task = async (attempt) =>
    (await ask(question)) && tell(await sendThanks(registry.id, body, attempt));

  return (
    <Section
      title={t('thanks.givers', { count: notes.length })}
      note={left > 0 ? t('unthanked', { count: left }) : t('allThanked')}
    >
      <Cluster gap={2}>
        {mailable.length > 0 && (
          <Button busy={sending.busy} onClick={() => sending.run(send)}>
            {!sending.busy && <Send />}
            {t('thanks.all', { count: mailable.length })}
          </Button>
        )}
        <Button variant="secondary" aria-haspopup="dialog" onClick={() => setOpened('wording')}>
          <Pencil />
          {t('thanks.wording')}
        </Button>
        <Button variant="quiet" onClick={() => window.print()}>
          <Printer />
          {t('thanks.print')}
        </Button>
        <DownloadLink variant="quiet" to={thanksWorkbookUrl(registry.id)}>
          <Download />
          Excel
        </DownloadLink>
      </Cluster>
      <ul className={styles.rows}>
        {notes.slice(0, shown).map((note) => (
          <NoteRow
            key={note.giftIds[0]}
            registryId={registry.id}
            note={note}
            onWrite={() => setOpened(note)}
            onRegroup={canRegroup(note) ? () => setRegrouped(note) : undefined}
          />
        ))}
      </ul>
      {notes.length > shown && (
        <Button variant="secondary" onClick={() => setShown(shown + pageSize)}>
          {t('thanks.more')}
        </Button>
      )}
      <PaperList title={registry.name} notes={notes} />
      {opened === 'wording' && <WordingDialog registryId={registry.id} wording={wording} onClose={close} />}
      {opened && opened !== 'wording' && (
        <NoteDialog registryId={registry.id} note={opened} onClose={close} />
      )}
      {regrouped && (
        <GroupDialog
          registryId={registry.id}
          note={regrouped}
          others={[...unsent]}
          onClose={() => setRegrouped(null)}
        />
      )}
    </Section>
  );
}
