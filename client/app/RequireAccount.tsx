import { Fragment, type ReactNode, Suspense, useEffect, useState } from 'react';
import { Navigate, useLocation, useMatch } from 'react-router-dom';
import { pagePatterns, paths } from '#shared/paths';
import { lazyPart } from '#client/lib/routing/lazy-part';
import { withReturnAddress } from '#client/lib/routing/return-address';
import { useLastKnown } from '#client/lib/use-last-known';
import { PendingPage } from '#client/ui/States';
import { useSession } from '#client/entities/account/session';

const SignInAgain = lazyPart(() => import('#client/features/auth/SignInAgain'), ['auth']);

function useHasTypedOn(pathname: string): boolean {
  const [typedOn, setTypedOn] = useState<string>();
  useEffect(() => {
    // Not while the event is on its way, or the render would undo the keystroke.
    const note = (): void => void setTimeout(() => setTypedOn(pathname));
    document.addEventListener('input', note);
    return () => {
      document.removeEventListener('input', note);
      setTypedOn(undefined);
    };
  }, [pathname]);
  return typedOn === pathname;
}

/** When the session ends, a page that was typed on stays, under a dialog that signs the same person in again. */
export default function RequireAccount({ children }: { children: ReactNode }): ReactNode {
  const { data, error, mutate } = useSession();
  const { pathname, search } = useLocation();
  const account = useLastKnown(data?.account);
  const hasTyped = useHasTypedOn(pathname);
  // The wizard stores its draft.
  const isWizard = useMatch(pagePatterns.createRegistry) !== null;
  const loginPath = withReturnAddress(paths.login, pathname + search);

  if (account && (data?.account || (hasTyped && !isWizard)))
    return (
      <Fragment key={account.id}>
        {children}
        <Suspense>{!data?.account && <SignInAgain email={account.email} loginPath={loginPath} />}</Suspense>
      </Fragment>
    );
  if (data) return <Navigate replace to={loginPath} />;
  return <PendingPage error={error} onRetry={() => mutate()} />;
}
