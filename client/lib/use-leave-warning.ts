import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { confirm } from '../ui/confirm';

/** The other page of this site that a click would show in this tab, if any. */
function destinationOf(event: MouseEvent): string | null {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link?.target === '_blank';
  if (!link || opensElsewhere || link.origin !== window.location.origin) return null;
  return link.pathname === window.location.pathname ? null : link.pathname + link.search + link.hash;
}

/** Asks before a link or a reload throws unsaved changes away. */
export function useLeaveWarning(isDirty: boolean): void {
  const { t } = useTranslation('owner');
  const navigate = useNavigate();

  useEffect(() => {
    if (!isDirty) return;
    const askFirst = (event: MouseEvent): void => {
      const destination = destinationOf(event);
      if (!destination) return;
      // The router leaves a prevented click alone.
      event.preventDefault();
      void confirm({
        title: t('unsaved.question'),
        message: t('unsaved.text'),
        action: t('unsaved.leave'),
        refusal: t('unsaved.stay'),
        destructive: true,
      }).then((agreed) => (agreed ? navigate(destination) : undefined));
    };
    const letBrowserAsk = (event: Event): void => event.preventDefault();
    document.addEventListener('click', askFirst, { capture: true });
    window.addEventListener('beforeunload', letBrowserAsk);
    return () => {
      document.removeEventListener('click', askFirst, { capture: true });
      window.removeEventListener('beforeunload', letBrowserAsk);
    };
  }, [isDirty, navigate, t]);
}
