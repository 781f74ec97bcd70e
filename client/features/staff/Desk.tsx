import { FileQuestion, Lock } from 'lucide-react';
import { Activity, type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams } from 'react-router-dom';
import { SWRConfig, type SWRConfiguration } from 'swr';
import { ConfirmHost } from '#client/ui/confirm';
import { SkipLink } from '#client/ui/SkipLink';
import { EmptyState } from '#client/ui/States';
import { ToastHost } from '#client/ui/toast';
import { useAccount } from '#client/entities/account/session';
import { recheckAccess, useIsManager } from './api';
import { Bar } from './Bar';
import { useEntryStep } from './entry/use-entry-step';
import { ClosedNotice } from './go-live/ClosedNotice';
import { PauseNotice } from './PauseNotice';
import { detailPages, sectionAt, sections } from './sections';

/** Each read of a record is an entry in the history, and a form must not change under the clerk's hands. */
const reading: SWRConfiguration = {
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  onError: recheckAccess,
};

function CurrentPage(): ReactNode {
  const { t } = useTranslation('staff');
  const { section: asked, id } = useParams();
  const name = sectionAt(asked);
  const isManager = useIsManager();
  const detail = detailPages.find((page) => page.name === name);
  const section = sections.find((page) => page.name === name);

  if (section?.isForManagers && !isManager)
    return <EmptyState icon={Lock} heading="h1" title={t('frame.forManagers')} />;
  if (id && detail) return <detail.Page key={id} id={id} />;
  if (id || !section) return <EmptyState icon={FileQuestion} heading="h1" title={t('frame.notFound')} />;
  return <section.Page />;
}

export function Desk({ languagePicker }: { languagePicker: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const account = useAccount();
  const [admittedId, setAdmittedId] = useState<string>();
  const wasIn = admittedId !== undefined && admittedId === account?.id;
  const entryStep = useEntryStep(wasIn);
  const isIn = entryStep === null;
  if (isIn && !wasIn) setAdmittedId(account?.id);
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    window.scrollTo(0, 0);
    // A page may have put the focus in its first field.
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [pathname, isIn]);

  return (
    <div className="desk">
      <SkipLink />
      <Bar hasMenu={isIn} languagePicker={languagePicker} />
      <main id="main" ref={main} tabIndex={-1}>
        {entryStep}
        {isIn && <PauseNotice />}
        {isIn && <ClosedNotice />}
        {/* A half-typed sale outlasts a session that runs out, and a hidden page makes no requests. */}
        <Activity key={account?.id} mode={isIn ? 'visible' : 'hidden'}>
          <SWRConfig value={reading}>{wasIn && <CurrentPage />}</SWRConfig>
        </Activity>
      </main>
      <ConfirmHost />
      <ToastHost />
    </div>
  );
}
