import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Binding } from '#client/lib/form/use-form';
import { Button, IconButton } from '#client/ui/Button';
import { TextArea } from '#client/ui/Field';
import { Stack } from '#client/ui/Layout';
import styles from './Share.module.css';

interface RecipientsFieldProps extends Binding<string> {
  added: string[];
  onAdd: () => void;
  onRemove: (address: string) => void;
}

export function RecipientsField({ added, onAdd, onRemove, ...box }: RecipientsFieldProps): ReactNode {
  const { t } = useTranslation('sharing');
  return (
    <Stack gap={2}>
      <div className={styles.boxAndButton}>
        <TextArea
          {...box}
          rows={2}
          inputMode="email"
          autoCapitalize="none"
          spellCheck={false}
          label={t('mail.recipients')}
          hint={t('mail.recipientsHint')}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            onAdd();
          }}
        />
        <Button variant="secondary" onClick={onAdd}>
          {t('mail.add')}
        </Button>
      </div>
      {added.length > 0 && (
        <ul className={styles.added} aria-label={t('mail.added')}>
          {added.map((address) => (
            <li key={address}>
              <span>{address}</span>
              <IconButton icon={X} label={t('mail.remove', { address })} onClick={() => onRemove(address)} />
            </li>
          ))}
        </ul>
      )}
    </Stack>
  );
}
