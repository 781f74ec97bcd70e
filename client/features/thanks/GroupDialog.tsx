import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ThankYouNote } from '#shared/contracts/thanks';
import { useAction } from '#client/lib/use-action';
import { Checkbox } from '#client/ui/Choices';
import { SelectField } from '#client/ui/Field';
import { FormDialog } from '#client/ui/FormDialog';
import { Muted } from '#client/ui/Layout';
import { groupGifts } from './api';

interface Props {
  registryId: string;
  note: ThankYouNote;
  /** The notes that it can take in. */
  others: ThankYouNote[];
  onClose: () => void;
}

export function GroupDialog({ registryId, note, others, onClose }: Props): ReactNode {
  const { t, i18n } = useTranslation('gifts');
  const { run, busy, error } = useAction();
  const [joined, setJoined] = useState<ThankYouNote[]>([]);
  const [unticked, setUnticked] = useState<string[]>([]);
  const parts = [note, ...joined].flatMap((each) => each.parts);
  const giftIds = parts.map(({ giftId }) => giftId).filter((id) => !unticked.includes(id));
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    run(() => groupGifts(registryId, giftIds).then(onClose));
  };
  const nameOf = ({ giverName }: Pick<ThankYouNote, 'giverName'>): string => giverName ?? t('anonymous');
  const offered = others
    .filter((other) => !parts.some(({ giftId }) => other.giftIds.includes(giftId)))
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b), i18n.language));
  const email = [note, ...joined].find(
    (each) => each.giverEmail && each.giftIds.some((id) => giftIds.includes(id)),
  )?.giverEmail;
  return (
    <FormDialog
      title={t('thanks.group.title')}
      onClose={onClose}
      form={{ submit, busy, error }}
      action={t('thanks.group.save')}
      disabled={giftIds.length === 0 || joined.length + unticked.length === 0}
    >
      <p>{t('thanks.group.lead')}</p>
      <div>
        {parts.map((part) => (
          <Checkbox
            key={part.giftId}
            name={part.giftId}
            label={part.name}
            hint={nameOf(part)}
            value={giftIds.includes(part.giftId)}
            onChange={(isTicked) =>
              setUnticked(isTicked ? unticked.filter((id) => id !== part.giftId) : [...unticked, part.giftId])
            }
          />
        ))}
      </div>
      {offered.length > 0 && (
        <SelectField
          name="joined"
          label={t('thanks.group.add')}
          value=""
          onChange={(id) => setJoined([...joined, ...offered.filter((other) => other.giftIds[0] === id)])}
        >
          <option value="">{t('thanks.group.choose')}</option>
          {offered.map((other) => (
            <option key={other.giftIds[0]} value={other.giftIds[0]}>
              {`${nameOf(other)} · ${other.gifts}`}
            </option>
          ))}
        </SelectField>
      )}
      {email && joined.length > 0 && unticked.length === 0 && (
        <Muted>{t('thanks.group.goesTo', { email })}</Muted>
      )}
    </FormDialog>
  );
}
