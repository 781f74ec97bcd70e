import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { paths } from '#shared/paths';
import { useApi } from '#client/lib/api/use-api';
import { useForm, useValues } from '#client/lib/form/use-form';
import { DialogButton } from '#client/ui/DialogButton';
import { FormDialog } from '#client/ui/FormDialog';
import { DownloadLink } from '#client/ui/DownloadLink';
import { Cluster } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { PasswordField } from '#client/entities/account/PasswordField';
import { validatePassword } from '#client/entities/account/validation';
import { PartingPoints } from '#client/entities/receiving/PartingPoints';
import { accountExportUrl, deleteAccount } from './api';

function DeletionDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['account', 'auth']);
  const navigate = useNavigate();
  const figures = useApi('GET /me/deletion', {}, { anyLanguage: true }).data;
  const [values, onChange] = useValues({ password: '' });
  const form = useForm({
    values,
    onChange,
    errors: { password: validatePassword(values.password) },
    onSubmit: async () => {
      await deleteAccount(values.password, () => void navigate(paths.home, { replace: true }));
      toast(t('delete.done'), 'info');
    },
  });
  return (
    <FormDialog
      title={t('delete.question')}
      onClose={onClose}
      form={form}
      variant="danger"
      action={t('delete.confirm')}
    >
      <PartingPoints
        figures={figures}
        before={[t('delete.lists')]}
        after={[t('delete.shared'), t('delete.books')]}
      />
      <PasswordField {...form.bind('password')} label={t('auth:password')} autoComplete="current-password" />
    </FormDialog>
  );
}

export function DataSections(): ReactNode {
  const { t } = useTranslation('account');
  return (
    <>
      <Section title={t('data.title')} note={t('data.note')}>
        <Cluster>
          <DownloadLink variant="secondary" to={accountExportUrl()}>
            <Download />
            {t('data.download')}
          </DownloadLink>
        </Cluster>
      </Section>
      <Section title={t('delete.title')} note={t('delete.note')}>
        <Cluster>
          <DialogButton
            variant="caution"
            label={t('delete.action')}
            dialog={(close) => <DeletionDialog onClose={close} />}
          />
        </Cluster>
      </Section>
    </>
  );
}
