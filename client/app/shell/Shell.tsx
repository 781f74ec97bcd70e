import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { NavigationType, Outlet, useLocation, useMatch, useNavigationType } from 'react-router-dom';
import { pagePatterns } from '#shared/paths';
import { useCart } from '../../lib/cart/stored-cart';
import { lazyPart } from '../../lib/lazy-part';
import { readLinkState } from '../../lib/link-state';
import { ConfirmHost } from '../../ui/confirm';
import { LoadingBar } from '../../ui/States';
import { ToastHost } from '../../ui/toast';
import { ErrorBoundary } from '../ErrorBoundary';
import { Footer } from './Footer';
import { Header } from './Header';
import { GreekOffer } from './LanguagePicker';
import styles from './Shell.module.css';

const PendingOrderBanner = lazyPart<object>(
  async () => (await import('../../features/cart/PendingOrder')).PendingOrderBanner,
  ['cart'],
);

export function Shell(): ReactNode {
  const { t } = useTranslation();
  const location = useLocation();
  const { pathname } = location;
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  const staysInPlace = useNavigationType() === NavigationType.Pop || readLinkState(location.state).keepScroll;
  const { checkoutId } = useCart();
  const isCartPage = useMatch(pagePatterns.cart) !== null;

  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    if (staysInPlace) return;
    window.scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [pathname, staysInPlace]);

  return (
    <div className={styles.shell}>
      <a href="#main" className={styles.skip}>
        {t('shell.skip')}
      </a>
      <GreekOffer />
      <Header />
      <main id="main" ref={main} tabIndex={-1}>
        <ErrorBoundary resetKey={pathname}>
          <Suspense>{checkoutId && !isCartPage && <PendingOrderBanner />}</Suspense>
          <Suspense fallback={<LoadingBar />}>
            <Outlet />
          </Suspense>
        </ErrorBoundary>
      </main>
      <Footer />
      <ConfirmHost />
      <ToastHost />
    </div>
  );
}
