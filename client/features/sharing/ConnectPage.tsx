import { Unplug } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { paths } from '#shared/paths';
import { isProblem, isTransient } from '#client/lib/api/api-error';
import { request } from '#client/lib/api/request';
import { revalidate, useApi } from '#client/lib/api/use-api';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { withReturnAddress } from '#client/lib/routing/return-address';
import { useLeaving } from '#client/lib/routing/use-leaving';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { useAction } from '#client/lib/use-action';
import { Button, ButtonLink } from '#client/ui/Button';
import { useActionWithAlert } from '#client/ui/confirm';
import { Card, Muted, Page, PageHeading, Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { Points } from '#client/ui/Points';
import { Section } from '#client/ui/Section';
import { EmptyState, PendingPage } from '#client/ui/States';
import { revalidateSession, signOut, useSession } from '#client/entities/account/session';
import { chosenRegistry, newRegistry, RegistryChoice } from '#client/entities/registry/RegistryChoice';
import styles from './Share.module.css';

/** The partner's request is all in this page's address, so it outlasts a reload, signing up and the wizard. */
function useDetour(): (page: string) => string {
  const { pathname, search } = useLocation();
  return (page) => withReturnAddress(page, pathname + search);
}

function WaysIn(): ReactNode {
  const { t } = useTranslation('sharing');
  const via = useDetour();
  return (
    <>
      <p>{t('connect.needsAccount')}</p>
      <ButtonLink size="large" to={via(paths.login)}>
        {t('connect.logIn')}
      </ButtonLink>
      <ButtonLink size="large" variant="secondary" to={via(paths.register)}>
        {t('connect.register')}
      </ButtonLink>
    </>
  );
}

function Choosing(): ReactNode {
  const { t } = useTranslation('sharing');
  const via = useDetour();
  const { search } = useLocation();
  const mine = useApi('GET /me/registries', {}, { anyLanguage: true });
  const [chosenId, setChosenId] = useState<string>();
  const [hasLeft, markLeft] = useLeaving();
  // Another tab may have signed out, or deleted the list.
  const { run, busy, error } = useAction((failure) => {
    if (isProblem(failure, 'sign_in_required')) void revalidateSession();
    if (isProblem(failure, 'registry_not_found')) void revalidate('GET /me/registries');
  });
  if (!mine.data) return <Pending read={mine} height="4rem" count={2} />;
  const registries = mine.data.items;
  const registry = chosenRegistry(registries, chosenId);

  const allow = async (id: string): Promise<void> => {
    // If it has been deleted, a second tap must not share another list in its place.
    setChosenId(id);
    const input = { params: { id }, body: { request: search } };
    const { redirectUrl } = await request('POST /registries/{id}/authorization-codes', input);
    // Back must not offer a request that has been answered.
    window.location.replace(redirectUrl);
    markLeft();
  };

  return (
    <>
      {registries.length > 0 ? (
        <RegistryChoice
          offersNew
          words={{ which: t('connect.which'), new: t('connect.newList') }}
          registries={registries}
          value={registry?.id ?? newRegistry}
          onChange={setChosenId}
        />
      ) : (
        <p>{t('connect.noList')}</p>
      )}
      <ErrorNotice error={error} />
      {registry ? (
        <Button size="large" busy={busy || hasLeft} onClick={() => run(() => allow(registry.id))}>
          {t('connect.allow')}
        </Button>
      ) : (
        <ButtonLink size="large" to={via(paths.createRegistry())}>
          {t('connect.create')}
        </ButtonLink>
      )}
    </>
  );
}

function SignedInAs({ email }: { email: string }): ReactNode {
  const { t } = useTranslation('sharing');
  const { run, busy } = useActionWithAlert(t('connect.otherAccount'));
  return (
    <div className={styles.account}>
      <Muted>{t('connect.signedInAs', { email })}</Muted>
      <Button variant="quiet" busy={busy} onClick={() => run(() => signOut(() => undefined))}>
        {t('connect.otherAccount')}
      </Button>
    </div>
  );
}

/** OAuth's authorization page. */
export default function ConnectPage(): ReactNode {
  const { t } = useTranslation('sharing');
  usePageTitle(t('connect.pageTitle'));
  const errorText = useErrorText();
  const session = useSession();
  const body = { request: useLocation().search };
  const asked = useApi('POST /connect-requests/check', { body }, { anyLanguage: true, anyAccount: true });

  if (asked.error && !isTransient(asked.error))
    return (
      <Page>
        <EmptyState icon={Unplug} heading="h1" title={t('connect.refused')} text={errorText(asked.error)} />
      </Page>
    );
  if (!asked.data || !session.data)
    return (
      <PendingPage
        error={asked.error ?? session.error}
        onRetry={() => Promise.all([asked.mutate(), session.mutate()])}
      />
    );
  const { partnerName, host, declineUrl } = asked.data;
  const { account } = session.data;
  return (
    <Page width="narrow">
      <PageHeading title={t('connect.title', { name: partnerName })} lead={t('connect.host', { host })} />
      <Section title={t('connect.sees.title')}>
        <Points points={[t('connect.sees.list'), t('connect.sees.givers'), t('connect.sees.news')]} />
        <Muted>{t('connect.never')}</Muted>
      </Section>
      <Card>
        <Stack gap={3}>
          {account ? <Choosing key={account.id} /> : <WaysIn />}
          <Button variant="quiet" onClick={() => window.location.replace(declineUrl)}>
            {t('connect.decline')}
          </Button>
        </Stack>
      </Card>
      {account && <SignedInAs email={account.email} />}
    </Page>
  );
}
