import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Finding, GoLive } from '#shared/contracts/go-live';
import { paths } from '#shared/paths';
import { type GoLiveTask, goLiveTasks } from '#shared/vocabulary';
import { type Body, request } from '#client/lib/api/request';
import { revalidating, useApi } from '#client/lib/api/use-api';
import { type Action, useAction } from '#client/lib/use-action';
import { Button, ButtonLink } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { Cluster, Muted } from '#client/ui/Layout';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { Heading } from '../parts/Heading';
import { Panel } from '../parts/Panel';
import { deskPaths } from '../paths';
import { Findings } from './Findings';
import { StoreStep } from './StoreStep';

const thenShow = revalidating('GET /staff/go-live');
const change = (body: Body<'PATCH /staff/go-live'>): Promise<GoLive> =>
  thenShow(request('PATCH /staff/go-live', { body }));

const withOutcome = (findings: Finding[], ...outcomes: Finding['outcome'][]): Finding[] =>
  outcomes.flatMap((wanted) => findings.filter(({ outcome }) => outcome === wanted));

interface Checking extends Omit<Action, 'run'> {
  findings: Finding[] | undefined;
  start: () => void;
}

function useChecking(check: () => Promise<Finding[]>): Checking {
  const { run, busy, error } = useAction();
  const [findings, setFindings] = useState<Finding[]>();
  const start = (): void =>
    run(async () => {
      setFindings(undefined);
      setFindings(await check());
    });
  return { findings, start, busy, error };
}

function Checks({ checking: { findings, start, busy, error } }: { checking: Checking }): ReactNode {
  const { t } = useTranslation('shop');
  const troubles = withOutcome(findings ?? [], 'failed', 'warning');
  const others = withOutcome(findings ?? [], 'untested', 'ok');
  const counts = (['ok', 'failed', 'warning', 'untested'] as const).map(
    (outcome) => [outcome, withOutcome(findings ?? [], outcome).length] as const,
  );
  return (
    <Panel title={t('checks.title')} note={t('checks.note')}>
      <ErrorNotice error={error} />
      <p role="status">{findings && t('checks.summary', Object.fromEntries(counts))}</p>
      <Findings findings={troubles} />
      {others.length > 0 && (
        <details>
          <summary>{t('checks.others')}</summary>
          <Findings findings={others} />
        </details>
      )}
      <Cluster>
        <Button variant="secondary" busy={busy} onClick={start}>
          {t('checks.action')}
        </Button>
      </Cluster>
    </Panel>
  );
}

function Mail(): ReactNode {
  const { t } = useTranslation('shop');
  const {
    findings = [],
    start,
    busy,
    error,
  } = useChecking(async () => [await request('POST /staff/go-live/test-mail', {})]);
  const [sent] = withOutcome(findings, 'ok');
  return (
    <Panel title={t('mail.title')}>
      <ErrorNotice error={error} />
      <div role="status">
        {sent ? t('mail.sent', { email: sent.detail }) : <Findings findings={findings} />}
      </div>
      <Cluster>
        <Button variant="secondary" busy={busy} onClick={start}>
          {t('mail.action')}
        </Button>
      </Cluster>
    </Panel>
  );
}

function Task({ task, isTicked }: { task: GoLiveTask; isTicked: boolean }): ReactNode {
  const { t } = useTranslation('shop');
  const { run, error } = useAction();
  const [meant, setMeant] = useState<boolean>();
  const tick = (isOn: boolean): void =>
    run(() => {
      setMeant(isOn);
      return change({ ticks: { [task]: isOn } }).finally(() => setMeant(undefined));
    });
  return (
    <>
      <Checkbox
        name={task}
        label={t(`task.${task}.title`)}
        hint={t(`task.${task}.hint`)}
        value={meant ?? isTicked}
        onChange={tick}
      />
      <ErrorNotice error={error} />
    </>
  );
}

function Opening({ isOpen, hasPassed }: { isOpen: boolean; hasPassed: boolean }): ReactNode {
  const { t } = useTranslation('shop');
  const message = [!hasPassed && t('open.unchecked'), t('open.question')].filter(Boolean).join(' ');
  return (
    <Panel title={t('open.title')}>
      <p role="status">{t(isOpen ? 'open.isOpen' : 'open.closed')}</p>
      <Cluster gap={2}>
        {!isOpen && (
          <ConfirmedButton
            variant="primary"
            question={{ title: t('open.title'), message, action: t('open.action') }}
            onConfirmed={() => change({ isOpen: true })}
          />
        )}
        <ButtonLink variant="secondary" reloadDocument to={paths.home}>
          {t('open.visit')}
        </ButtonLink>
      </Cluster>
    </Panel>
  );
}

export function GoLivePage(): ReactNode {
  const { t } = useTranslation(['shop', 'staff']);
  const read = useApi('GET /staff/go-live', {}, { anyLanguage: true });
  const settings = useApi('GET /staff/settings', {}, { anyLanguage: true });
  const checking = useChecking(async () => (await request('POST /staff/go-live/checks', {})).items);
  const state = read.data;
  return (
    <div className="desk-steps">
      <Heading title={t('staff:go-live.title')} lead={t('lead')} />
      <Pending read={state ? settings : read} height="12rem" count={2} />
      {state && settings.data && (
        <>
          <StoreStep settings={settings.data} isSetUp={state.isStoreSetUp} onSetUp={checking.start} />
          <Checks checking={checking} />
          <Mail />
          <Panel title={t('visitor.title')}>
            <p>{t('visitor.text', { address: state.visitorAddress })}</p>
            {state.isVisitorAddressPrivate ? (
              <Notice tone="warning">{t('visitor.private')}</Notice>
            ) : (
              <Muted>{t('visitor.note')}</Muted>
            )}
          </Panel>
          <Panel title={t('brand.title')} note={t('brand.note')}>
            <Cluster>
              <ButtonLink variant="secondary" to={deskPaths.section('settings')}>
                {t('staff:settings.title')}
              </ButtonLink>
            </Cluster>
          </Panel>
          <Panel title={t('tasks.title')} note={t('tasks.note')}>
            {goLiveTasks.map((task) => (
              <Task key={task} task={task} isTicked={state.ticked.includes(task)} />
            ))}
          </Panel>
          <Opening
            isOpen={state.isOpen}
            hasPassed={checking.findings?.every(({ outcome }) => outcome !== 'failed') ?? false}
          />
        </>
      )}
    </div>
  );
}
