import { Gift, MailX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { daysToClaimList } from '#shared/limits';
import { paths } from '#shared/paths';
import { isTransient } from '#client/lib/api/api-error';
import { request } from '#client/lib/api/request';
import { clearCached, oneTimeCode, revalidate, useApi } from '#client/lib/api/use-api';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { Button, ButtonLink } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { Card, Page, PageHeading, Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { EmptyState, PendingPage } from '#client/ui/States';
import { toast } from '#client/ui/toast';
import { useSession } from '#client/entities/account/session';
import { TermsLinks } from '#client/entities/account/TermsLinks';
import { privacyFields } from '#client/entities/registry/form/fields';
import { PrivacyFields } from '#client/entities/registry/form/PrivacyFields';
import { blankValues } from '#client/entities/registry/form/values';
import { InvitedAccount } from './InvitedAccount';

function ClaimForm({ code }: { code: string }): ReactNode {
  const { t } = useTranslation(['auth', 'wizard']);
  const navigate = useNavigate();
  const [staffMayAdd, setStaffMayAdd] = useState(false);
  const [values, onChange] = useValues({ ...blankValues, privacy: 'shareable' });
  const { termsAccepted } = values;
  const form = useForm({
    values,
    onChange,
    errors: { termsAccepted: termsAccepted ? null : { code: 'terms_required' } },
    onSubmit: async (attempt) => {
      const body = { ...privacyFields(values), code, staffMayAdd, termsAccepted };
      const { registryId } = await request('POST /started-lists/claim', { body }, attempt);
      // Claiming also confirms the address.
      await Promise.all([clearCached('GET /me/registries'), revalidate('GET /sessions/current')]);
      void navigate(paths.ownerPage('dashboard', registryId), { replace: true });
      toast(t('claim.done'));
    },
  });
  return (
    <form noValidate onSubmit={form.submit}>
      <Card>
        <Stack>
          <PrivacyFields form={form} />
          <Checkbox
            name="staffMayAdd"
            value={staffMayAdd}
            onChange={setStaffMayAdd}
            label={t('claim.staffMayAdd')}
            hint={t('claim.staffMayAddHint')}
          />
          <div>
            <Checkbox {...form.bind('termsAccepted')} label={t('wizard:terms')} />
            <TermsLinks {...t('wizard:termsLinks', { returnObjects: true })} />
          </div>
          <ErrorNotice error={form.error} />
          <Button type="submit" size="large" busy={form.busy}>
            {t('claim.submit')}
          </Button>
        </Stack>
      </Card>
    </form>
  );
}

export default function ClaimListPage({ code }: { code: string }): ReactNode {
  const { t } = useTranslation(['auth', 'common']);
  const { date } = useFormats();
  usePageTitle(t('claim.submit'));
  const session = useSession();
  const { data: list, error, mutate } = useApi('POST /started-lists/check', { body: { code } }, oneTimeCode);

  if (error && !isTransient(error))
    return (
      <Page>
        <EmptyState
          icon={MailX}
          heading="h1"
          title={t('linkFailed')}
          text={t('claim.failedText', { days: daysToClaimList })}
        >
          <ButtonLink to={paths.myRegistries}>{t('common:nav.myRegistries')}</ButtonLink>
        </EmptyState>
      </Page>
    );
  if (!list || !session.data)
    return (
      <PendingPage error={error ?? session.error} onRetry={() => Promise.all([mutate(), session.mutate()])} />
    );

  const signedInAs = session.data.account?.email;
  const facts = [list.ownerNames, t(`common:eventType.${list.type}`), list.eventDate && date(list.eventDate)];
  const text = t('claim.text', { facts: facts.filter(Boolean).join(' · ') });
  return (
    <Page width="narrow">
      {signedInAs === list.email ? (
        <>
          <PageHeading title={list.name} lead={text} />
          <ClaimForm code={code} />
        </>
      ) : (
        <EmptyState icon={Gift} heading="h1" title={list.name} text={text}>
          <InvitedAccount email={list.email} signedInAs={signedInAs} />
        </EmptyState>
      )}
    </Page>
  );
}
