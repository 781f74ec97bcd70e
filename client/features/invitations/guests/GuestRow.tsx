import { Link2, type LucideIcon, Pencil, Send, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Guest } from '#shared/contracts/guests';
import type { Registry } from '#shared/contracts/registries';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { useAction } from '#client/lib/use-action';
import { Badge } from '#client/ui/Badge';
import { IconButton } from '#client/ui/Button';
import { confirm, showAlert } from '#client/ui/confirm';
import { copyText } from '#client/ui/copy-text';
import { Cluster } from '#client/ui/Layout';
import { passFocusOn } from '#client/ui/pass-focus-on';
import { toast } from '#client/ui/toast';
import { removeGuest } from '../api/guests';
import { GuestFacts } from '../GuestFacts';
import { useInvite } from '../use-invite';
import { useSendingObstacle } from '../use-sending-obstacle';
import styles from './Guests.module.css';
import { statusTones } from './statuses';

interface GuestRowProps {
  registry: Registry;
  guest: Guest;
  onEdit: () => void;
}

export function GuestRow({ registry, guest, onEdit }: GuestRowProps): ReactNode {
  const { t } = useTranslation(['guests', 'common']);
  const { id, name, email, invitationStatus: status, rsvp } = guest;
  const errorText = useErrorText();
  const { run } = useAction((error) => showAlert({ title: name, message: errorText(error) }));
  const invite = useInvite(registry.id);
  const obstacle = useSendingObstacle(registry);
  const canSend = !obstacle && email !== null && status !== 'queued' && status !== 'unsubscribed';

  const send = (): Promise<boolean> =>
    invite(
      { guestIds: [id] },
      t(status === 'sent' ? 'row.sendAgainQuestion' : 'row.sendQuestion', { email }),
    );
  const copy = async (): Promise<void> => {
    if (await copyText(guest.invitationUrl, t('row.copy'))) toast(t('row.copied', { name }));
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
        {rsvp?.note && <p className={styles.note}>{rsvp.note}</p>}
      </div>
      <Cluster gap={1} className={styles.badges}>
        <Badge tone={statusTones[status]}>{t(email ? `status.${status}` : 'row.noEmail')}</Badge>
        {rsvp && (
          <Badge tone={rsvp.attending ? 'success' : 'accent'}>
            {rsvp.attending ? t('row.coming', { count: rsvp.partySize }) : t('row.declined')}
          </Badge>
        )}
      </Cluster>
      <div className={styles.tools}>
        {canSend && tool(Send, t('row.send'), () => run(send))}
        {tool(Link2, t('row.copy'), () => void copy())}
        {tool(Pencil, t('row.edit'), onEdit)}
        {tool(Trash2, t('row.remove'), () => run(remove))}
      </div>
    </li>
  );
}
