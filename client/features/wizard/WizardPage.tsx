import { ArrowLeft, ArrowRight } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import type { Account } from '#shared/contracts/accounts';
import { paths } from '#shared/paths';
import { isProblem } from '#client/lib/api/api-error';
import { useSite } from '#client/lib/api/site';
import { clearCached } from '#client/lib/api/use-api';
import { useForm } from '#client/lib/form/use-form';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { returnAddress, withReturnAddress } from '#client/lib/routing/return-address';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { useStore } from '#client/lib/store';
import { Button } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { showAlert } from '#client/ui/confirm';
import { Page, PageHeading, Stack } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { revalidateSession, useAccount } from '#client/entities/account/session';
import { TermsLinks } from '#client/entities/account/TermsLinks';
import { DeliveryFields } from '#client/entities/registry/form/DeliveryFields';
import { EventFields } from '#client/entities/registry/form/EventFields';
import { PrivacyFields } from '#client/entities/registry/form/PrivacyFields';
import { errorContexts, validateDelivery } from '#client/entities/registry/form/validation';
import { wizardDraft } from '#client/entities/registry/wizard-draft';
import { createRegistry } from './api';
import { saveDraft } from './draft';
import { useSteps } from './use-steps';
import { asRegistryType, toNewRegistry, validateFirstStep, valuesOf } from './values';
import styles from './Wizard.module.css';

function Wizard({ account }: { account: Account }): ReactNode {
  const { t } = useTranslation('wizard');
  usePageTitle(t('title'));
  const errorText = useErrorText();
  const navigate = useNavigate();
  const linkedType = asRegistryType(useParams().eventType);
  const target = returnAddress(useLocation().search);
  const draft = useStore(wizardDraft);
  const values = valuesOf(draft?.entered ?? {}, account, useSite()?.registryTypes);
  const firstStepErrors = validateFirstStep(values);
  const progress = useRef<HTMLOListElement>(null);

  // Before `useSteps`, which must not resume a draft that was for another kind of event.
  useLayoutEffect(() => {
    if (linkedType && wizardDraft.get()?.entered.type !== linkedType)
      saveDraft(account.id, { type: linkedType }, 1);
  }, [account.id, linkedType]);

  const { step, next, back, showFirst, leaveFor } = useSteps(!Object.values(firstStepErrors).some(Boolean));
  const shownStep = useRef(step);

  useLayoutEffect(() => {
    if (shownStep.current === step) return;
    shownStep.current = step;
    window.scrollTo(0, 0);
    progress.current?.focus({ preventScroll: true });
  }, [step]);

  const leave = (usual: string): Promise<void> => leaveFor(target === paths.home ? usual : target);

  const create = async (): Promise<void> => {
    const registry = await createRegistry(toNewRegistry(values), draft?.key);
    await leave(paths.addProducts(registry.id));
    wizardDraft.set(null);
    toast(t('created'));
  };

  const explain = async (error: unknown): Promise<void> => {
    if (isProblem(error, 'idempotency_key_reused')) {
      await clearCached('GET /me/registries');
      await leave(paths.myRegistries);
      wizardDraft.set(null);
      toast(t('createdEarlier'), 'info');
    } else if (isProblem(error, 'sign_in_required')) {
      // This leads to the login page, and the draft waits.
      await revalidateSession();
    } else showAlert({ title: t('failed'), message: errorText(error) });
  };

  const form = useForm({
    values,
    errorContexts,
    errors: step === 1 ? firstStepErrors : validateDelivery(values),
    onChange: (changes) => {
      saveDraft(account.id, changes, step);
      // Otherwise a reload would bring the link's event type back.
      if (linkedType && changes.type)
        void navigate(withReturnAddress(paths.createRegistry(changes.type), target), {
          replace: true,
          state: { keepScroll: true },
        });
    },
    onSubmit: () => (step === 1 ? next() : create()),
    onServerErrors: (fields) => {
      if (fields.some((field) => field in firstStepErrors)) showFirst();
    },
    onError: (error) => void explain(error),
  });

  return (
    <Page width="medium">
      <PageHeading title={t('title')} lead={t('lead')} />
      <ol ref={progress} tabIndex={-1} className={styles.progress} aria-label={t('stepOf', { step })}>
        <li aria-current={step === 1 ? 'step' : undefined}>{t('steps.event')}</li>
        <li aria-current={step === 2 ? 'step' : undefined}>{t('steps.delivery')}</li>
      </ol>
      <form noValidate onSubmit={form.submit}>
        <Stack gap={5}>
          {step === 1 ? (
            <>
              <EventFields isNew form={form} />
              <div>
                <Checkbox {...form.bind('termsAccepted')} label={t('terms')} />
                <TermsLinks {...t('termsLinks', { returnObjects: true })} />
              </div>
            </>
          ) : (
            <>
              <DeliveryFields form={form} />
              <Section title={t('money.title')}>
                <Checkbox {...form.bind('takesMoney')} label={t('money.label')} hint={t('money.hint')} />
              </Section>
              <Section title={t('privacy.title')}>
                <PrivacyFields form={form} />
              </Section>
            </>
          )}
          <div className={styles.actions}>
            {step === 2 && (
              <Button variant="secondary" size="large" onClick={back}>
                <ArrowLeft />
                {t('back')}
              </Button>
            )}
            <Button type="submit" size="large" busy={form.busy}>
              {t(step === 1 ? 'next' : 'create')}
              {step === 1 && <ArrowRight />}
            </Button>
          </div>
        </Stack>
      </form>
    </Page>
  );
}

export default function WizardPage(): ReactNode {
  const account = useAccount();
  const draft = useStore(wizardDraft);
  const isAnothersDraft = Boolean(account && draft && draft.accountId !== account.id);
  useLayoutEffect(() => {
    if (isAnothersDraft) wizardDraft.set(null);
  }, [isAnothersDraft]);
  return account && !isAnothersDraft && <Wizard account={account} />;
}
