import { type ReactNode, Suspense, useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { lazyPart } from '#client/lib/routing/lazy-part';
import { useStore } from '#client/lib/store';
import { useAccount } from '#client/entities/account/session';
import { track } from '#client/entities/tracking/events';
import { reportedPath } from './addresses';
import { allowed, configured, consent, type Services } from './consent';
import { collectEvents } from './outbox';
import { useIsOpenPage } from './use-is-open-page';

const ConsentBanner = lazyPart(() => import('./ConsentViews'), ['consent']);
const ConsentDialog = lazyPart(
  async () => ({ default: (await import('./ConsentViews')).ConsentDialog }),
  ['consent'],
);
const ThirdParties = lazyPart(() => import('./ThirdParties'));

interface Props {
  services: Services;
  isReviewing: boolean;
  onReview: (isReviewing: boolean) => void;
}

/** Asks for consent and acts on it. The shell loads it only if the operator has set a service. */
export default function Tracking({ services, isReviewing, onReview }: Props): ReactNode {
  const location = useLocation();
  const answers = useStore(consent);
  const account = useAccount();
  const isOpen = useIsOpenPage();
  const granted = allowed(services, answers);
  const isCollecting = account !== undefined && granted.some((service) => service !== 'chatScriptUrl');
  const isUnanswered = configured(services).some((service) => answers[service] === undefined);
  const isGuest = !account;
  const path = reportedPath(location.pathname);

  useEffect(() => track('page_view', { page_path: path }), [path]);
  useEffect(() => (isCollecting ? collectEvents(isGuest) : undefined), [isCollecting, isGuest]);

  return (
    <>
      <Suspense>{isOpen && granted.length > 0 && <ThirdParties services={services} />}</Suspense>
      <Suspense>
        {isOpen && isUnanswered && <ConsentBanner services={services} onChoose={() => onReview(true)} />}
        {isReviewing && <ConsentDialog services={services} onClose={() => onReview(false)} />}
      </Suspense>
    </>
  );
}
