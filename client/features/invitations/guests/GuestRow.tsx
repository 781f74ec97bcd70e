import { Link2, type LucideIcon, Pencil, Reply, Send, Smartphone, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Questionnaire } from '#shared/contracts/answers';
import type { Guest } from '#shared/contracts/guests';
import type { Registry } from '#shared/contracts/registries';
import { type Task } from '#client/lib/use-action';
import { IconButton } from '#client/ui/Button';
import { confirm, useActionWithAlert } from '#client/ui/confirm';
import { copyText } from '#client/ui/copy-text';
import { Muted } from '#client/ui/Layout';
import { passFocusOn } from '#client/ui/pass-focus-on';
import { toast } from '#client/ui/toast';
import { useSendingObstacle } from '#client/entities/message/use-sending-obstacle';
import { AnswerLines } from '../answer/AnswerLines';
import { recordHandover, removeGuest } from '../api';
import { GuestFacts } from '../GuestFacts';
import { useInvite } from '../use-invite';
import { GuestBadges } from './GuestBadges';
import styles from './Guests.module.css';
import { questionnaireOf } from './questionnaire-of';

export type GuestTask = 'edit' | 'phone' | 'answer';

interface GuestRowProps {
  registry: Registry;
  guest: Guest;
  asked: Questionnaire;
  onOpen: (task: GuestTask) => void;
}

export function GuestRow({ registry, guest, asked, onOpen }: GuestRowProps): ReactNode {
  const { t } = useTranslation(['guests', 'common']);
  const { id, name, email, invitationStatus: status, rsvp, partIds, linkReply } = guest;
  const questionnaire = questionnaireOf(asked, partIds);
  const { run } = useActionWithAlert(name);
  const invite = useInvite(registry.id);
  const obstacle = useSendingObstacle(registry);
  const canSend = !obstacle && email !== null && status !== 'queued' && status !== 'unsubscribed';

  const send: Task = (attempt) =>
    invite(
      { guestIds: [id] },
      t(status === 'sent' ? 'row.sendAgainQuestion' : 'row.sendQuestion', { email }),
      attempt,
    );
  const copy = async (): Promise<void> => {
    if (await copyText(guest.invitationUrl, t('row.copy'))) toast(t('row.copied', { name }));
    await recordHandover(registry.id, id, { openedIn: 'copy' });
  };
  const remove = async (): Promise<void> => {
    const question = {
      title: t('common:areYouSure'),
      message: t('row.removeQuestion', { name }),
      action: t('row.remove'),
    };
    if (!(await confirm({ ...question, destructive: true }))) return;
    await removeGuest(registry.id, id);
    toast(t('row.removed', { name }));
  };
  const tool = (icon: LucideIcon, label: string, onClick: () => void): ReactNode => (
    <IconButton icon={icon} label={`${label}: ${name}`} title={label} onClick={onClick} />
  );

  return (
    <li ref={passFocusOn}>
      <div className={styles.who}>
        <h3>{name}</h3>
        <GuestFacts guest={guest} />
        {partIds && questionnaire.parts.length < asked.parts.length && (
          <Muted>
            {partIds.length > 0
              ? t('parts.only', { parts: questionnaire.parts.map((part) => part.name).join(', ') })
              : t('parts.none')}
          </Muted>
        )}
        {rsvp && (
          <div className={styles.note}>
            <AnswerLines rsvp={rsvp} questionnaire={questionnaire} />
            {linkReply && (
              <Muted>
                {[
                  linkReply.name === name ? t('row.byLink') : t('row.byLinkAs', { name: linkReply.name }),
                  linkReply.contact,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </Muted>
            )}
          </div>
        )}
      </div>
      <GuestBadges guest={guest} />
      <div className={styles.tools}>
        {canSend && tool(Send, t('row.send'), () => run(send))}
        {tool(Smartphone, t('row.byPhone'), () => onOpen('phone'))}
        {tool(Link2, t('row.copy'), () => run(copy))}
        {tool(Reply, t('row.answer'), () => onOpen('answer'))}
        {tool(Pencil, t('row.edit'), () => onOpen('edit'))}
        {tool(Trash2, t('row.remove'), () => run(remove))}
      </div>
    </li>
  );
}
