import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { hostOf } from '#shared/rules/link';

/** An owner typed it, so it says where it leads. Nothing for a gift without a link. */
export function OutsideLink({ url }: { url: string }): ReactNode {
  const { t } = useTranslation();
  return (
    url && (
      <p>
        <a href={url} target="_blank" rel="noreferrer nofollow ugc">
          {t('gift.seeAt', { host: hostOf(url) })}
        </a>
      </p>
    )
  );
}
