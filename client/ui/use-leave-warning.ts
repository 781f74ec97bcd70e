import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { guardBack } from '#client/lib/routing/back';
import { confirm } from './confirm';

/** The other page of this site that a click would show in this tab, if any. */
function destinationOf(event: MouseEvent): string | null {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link?.target === '_blank';
  if (!link || opensElsewhere || link.origin !== window.location.origin) return null;
  return link.pathname === window.location.pathname ? null : link.pathname + link.search + link.hash;
}

/** Asks before a link, Back, the header's search or a reload throws unsaved changes away. */
export function useLeaveWarning(isDirty: boolean): void {
  const { t } = useTranslation('owner');
  const navigate = useNavigate();
  const location = useLocation();

  useEffect(() => {
    if (!isDirty) return;
    const mayLeave = (): Promise<boolean> =>
      confirm({
        title: t('unsaved.question'),
        message: t('unsaved.text'),
        action: t('unsaved.leave'),
        cancelLabel: t('unsaved.stay'),
        destructive: true,
      });
    const askFirst = (event: MouseEvent): void => {
      const destination = destinationOf(event);
      if (!destination) return;
      // The router leaves a prevented click alone.
      event.preventDefault();
      void mayLeave().then((agreed) => (agreed ? navigate(destination) : undefined));
    };
    const askBeforeSearch = (event: SubmitEvent): void => {
      const form = event.target;
      if (!(form instanceof HTMLFormElement) || !form.matches('header [role=search]')) return;
      event.preventDefault();
      event.stopPropagation();
      void mayLeave().then((agreed) => {
        if (!agreed) return;
        document.removeEventListener('submit', askBeforeSearch, { capture: true });
        // Safari before 16 has no `requestSubmit`.
        form.dispatchEvent(new Event('submit', { bubbles: true, cancelable: true }));
      });
    };
    const { href, pathname } = window.location;
    const entry = { ...(window.history.state as object), layer: 0 };
    // Back cannot be refused, so this page's entry is put back before the router hears of it.
    const stopAskingOnBack = guardBack((event) => {
      if (window.location.pathname === pathname) return;
      event.stopImmediatePropagation();
      window.history.pushState(entry, '', href);
      void mayLeave().then((agreed) => {
        if (!agreed) return;
        stopAskingOnBack();
        window.history.back();
      });
    });
    const letBrowserAsk = (event: Event): void => event.preventDefault();
    document.addEventListener('click', askFirst, { capture: true });
    document.addEventListener('submit', askBeforeSearch, { capture: true });
    window.addEventListener('beforeunload', letBrowserAsk);
    return () => {
      stopAskingOnBack();
      document.removeEventListener('click', askFirst, { capture: true });
      document.removeEventListener('submit', askBeforeSearch, { capture: true });
      window.removeEventListener('beforeunload', letBrowserAsk);
    };
  }, [isDirty, location, navigate, t]);
}
