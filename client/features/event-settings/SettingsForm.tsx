import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#client/ui/Button';
import { ConflictNotice } from '#client/ui/ConflictNotice';
import { cx } from '#client/ui/cx';
import { Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { useLeaveWarning } from '#client/ui/use-leave-warning';
import styles from './SettingsForm.module.css';
import { useFieldSummary } from './use-field-summary';
import type { RegistryEdit } from './use-registry-edit';

/** The fields, then a Save button that follows the reader down the page once there is something to save. */
export function SettingsForm({ edit, children }: { edit: RegistryEdit; children: ReactNode }): ReactNode {
  const { t } = useTranslation(['settings', 'owner', 'common']);
  const read = useFieldSummary();
  const { isDirty, conflict } = edit;
  useLeaveWarning(isDirty);
  return (
    <form noValidate className={styles.form} onSubmit={edit.submit}>
      <Stack>
        {children}
        <ConflictNotice conflict={conflict} read={read} />
        <div className={cx(styles.bar, isDirty && styles.dirty)}>
          <ErrorNotice error={edit.error} title={t('failed')} />
          <div className={styles.buttons}>
            {isDirty && !conflict && (
              <Button variant="quiet" onClick={edit.discard}>
                {t('discard')}
              </Button>
            )}
            <Button type="submit" busy={edit.busy}>
              {t(conflict ? 'owner:conflict.saveMine' : 'common:action.save')}
            </Button>
          </div>
        </div>
      </Stack>
    </form>
  );
}
