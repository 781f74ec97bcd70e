import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { NavigationType, Outlet, useLocation, useNavigationType } from 'react-router-dom';
import { useSite } from '#client/lib/api/site';
import { lazyPart } from '#client/lib/routing/lazy-part';
import { readLinkState } from '#client/lib/routing/link-state';
import { dropServedHead } from '#client/lib/routing/served-head';
import { useIsHydrated, useServedPage } from '#client/lib/served/served-page';
import { TakeOver } from '#client/lib/served/TakeOver';
import { ConfirmHost } from '#client/ui/confirm';
import { SkipLink } from '#client/ui/SkipLink';
import { LoadingBar } from '#client/ui/States';
import { ToastHost } from '#client/ui/toast';
import { useWasRestored } from '#client/lib/use-was-restored';
import { useCart } from '#client/entities/cart/stored-cart';
import { ErrorBoundary } from '../ErrorBoundary';
import { hasOrders, pageAt, PendingOrderBanner } from '../pages';
import { Footer } from './Footer';
import { Header } from './Header';
import { GreekOffer } from './LanguagePicker';
import styles from './Shell.module.css';

const Tracking = lazyPart(() => import('#client/features/tracking/Tracking'), [], {
  withErrorTexts: false,
});

export function Shell(): ReactNode {
  const location = useLocation();
  const { pathname } = location;
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  const staysInPlace = useNavigationType() === NavigationType.Pop || readLinkState(location.state).keepScroll;
  const { checkoutId, key } = useCart();
  // An order from the give page leaves no trace in storage.
  const wasRestored = useWasRestored();
  const mayHaveOrders = hasOrders(useServedPage()) || wasRestored || Boolean(checkoutId ?? key);
  const { isForGuests = false, showsOrders } = pageAt(pathname) ?? {};
  const services = useSite()?.tracking;
  const isTracked = services && Object.values(services).some(Boolean);
  const isHydrated = useIsHydrated();
  const [isReviewing, setReviewing] = useState(false);

  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    dropServedHead();
    if (staysInPlace) return;
    window.scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [pathname, staysInPlace]);

  return (
    <div className={styles.shell}>
      <SkipLink />
      <ErrorBoundary isSilent>
        <Suspense>
          {isTracked && isHydrated && (
            <Tracking services={services} isReviewing={isReviewing} onReview={setReviewing} />
          )}
        </Suspense>
      </ErrorBoundary>
      <GreekOffer />
      <Header standsBack={isForGuests} />
      <main id="main" ref={main} tabIndex={-1}>
        <ErrorBoundary resetKey={pathname}>
          <Suspense>{mayHaveOrders && !showsOrders && <PendingOrderBanner />}</Suspense>
          {/* Without the key, a list and its secret links would stay hidden in the document while the next page loads. */}
          <Suspense key={String(isForGuests)} fallback={<LoadingBar />}>
            <Outlet />
            <TakeOver />
          </Suspense>
        </ErrorBoundary>
      </main>
      <Footer onReviewConsent={isTracked ? () => setReviewing(true) : undefined} />
      <ConfirmHost />
      <ToastHost />
    </div>
  );
}
