import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { RegistryKey } from '#shared/contracts/keys';
import { limits } from '#shared/limits';
import { checkLength, tidyLine } from '#shared/rules/text';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { Button } from '#client/ui/Button';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { TextField } from '#client/ui/Field';
import { Muted, Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { CopyButton } from './CopyButton';
import { createKey, type NewKey, revokeKey, useKeys } from './keys-api';
import styles from './Share.module.css';

function KeyRow({ entry, onRevoke }: { entry: RegistryKey; onRevoke: () => Promise<void> }): ReactNode {
  const { t } = useTranslation(['sharing', 'common']);
  const { dayOf } = useFormats();
  return (
    <li>
      <div>
        <strong>{entry.name}</strong>
        <Muted>{t('keys.made', { date: dayOf(entry.createdAt) })}</Muted>
      </div>
      <ConfirmedButton
        onConfirmed={onRevoke}
        question={{
          title: t('common:areYouSure'),
          message: t('keys.revokeText', { name: entry.name }),
          action: t('keys.revoke'),
          destructive: true,
        }}
      />
    </li>
  );
}

function KeyForm({ registryId, onMade }: { registryId: string; onMade: (key: NewKey) => void }): ReactNode {
  const { t } = useTranslation('sharing');
  const [values, onChange] = useValues({ name: '' });
  const form = useForm({
    values,
    onChange,
    errors: { name: checkLength(tidyLine(values.name), limits.keyName) },
    onSubmit: async () => onMade(await createKey(registryId, values.name)),
  });
  return (
    <form noValidate onSubmit={form.submit}>
      <Stack>
        <div className={styles.boxAndButton}>
          <TextField {...form.bind('name')} label={t('keys.name')} autoComplete="off" />
          <Button type="submit" variant="secondary" busy={form.busy}>
            {t('keys.create')}
          </Button>
        </div>
        <ErrorNotice error={form.error} />
      </Stack>
    </form>
  );
}

/** Not a dialog, which a stray tap would close with the only copy of the secret in it. */
function Secret({ made, onDone }: { made: NewKey; onDone: () => void }): ReactNode {
  const { t } = useTranslation('sharing');
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <Stack gap={3} className={styles.newKey}>
      <h3 ref={heading} tabIndex={-1}>
        {t('keys.ready', { name: made.name })}
      </h3>
      <p>{t('keys.once')}</p>
      <p className={styles.code}>{made.key}</p>
      <div className={styles.ways}>
        <CopyButton text={made.key} label={t('keys.copy')} done={t('keys.copied')} />
        <Button variant="secondary" onClick={onDone}>
          {t('keys.done')}
        </Button>
      </div>
    </Stack>
  );
}

export function KeysSection({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation('sharing');
  const read = useKeys(registryId);
  const [made, setMade] = useState<NewKey | null>(null);
  const keys = read.data?.items.filter(({ partner }) => !partner);

  const revoke = async (keyId: string): Promise<void> => {
    await revokeKey(registryId, keyId);
    if (keyId === made?.id) setMade(null);
    toast(t('keys.revoked'));
  };

  return (
    <Section title={t('keys.title')} note={t('keys.note')}>
      <p>{t('keys.reach')}</p>
      {!keys && <Pending read={read} height="3rem" count={1} />}
      {keys?.length === 0 && <Muted>{t('keys.none')}</Muted>}
      {keys && keys.length > 0 && (
        <ul className={styles.keys}>
          {keys.map((entry) => (
            <KeyRow key={entry.id} entry={entry} onRevoke={() => revoke(entry.id)} />
          ))}
        </ul>
      )}
      {made ? (
        <Secret made={made} onDone={() => setMade(null)} />
      ) : (
        <KeyForm registryId={registryId} onMade={setMade} />
      )}
    </Section>
  );
}
