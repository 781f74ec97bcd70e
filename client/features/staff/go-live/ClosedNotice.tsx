import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { useApi } from '#client/lib/api/use-api';
import { Notice } from '#client/ui/Notice';
import { useIsManager } from '../api';
import { deskPaths } from '../paths';

export function ClosedNotice(): ReactNode {
  const { t } = useTranslation('shop');
  const { pathname } = useLocation();
  const { data } = useApi('GET /staff/go-live', useIsManager() ? {} : null, { anyLanguage: true });
  if (!data || data.isOpen || pathname === deskPaths.goLive) return null;
  return (
    <Notice>
      {t('open.closed')} <Link to={deskPaths.goLive}>{t('open.goOn')}</Link>
    </Notice>
  );
}
