import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { parseColor } from '#shared/colors';
import { useLanguage } from '#client/lib/i18n/language';
import { Panel } from '../parts/Panel';
import { usualColors } from './fields';
import type { SettingValues } from './values';

/** The top of the home page as it would be, in small. */
export function Preview({ values }: { values: SettingValues }): ReactNode {
  const { t } = useTranslation(['shop', 'home']);
  const { siteName, logoUrl, iconUrl, photoUrl, primaryColor, accentColor } = values;
  const headline = useLanguage() === 'el' ? values.headlineEl : values.headlineEn;
  const colors = {
    '--primary': parseColor(primaryColor) ?? usualColors.primaryColor,
    '--accent': parseColor(accentColor) ?? usualColors.accentColor,
  } as CSSProperties;
  return (
    <Panel title={t('preview.title')} note={t('preview.note')}>
      <div className="desk-preview" style={colors}>
        <p className="desk-preview-tab">
          <img src={iconUrl || '/favicon.svg'} alt="" /> {siteName}
        </p>
        <p className="desk-preview-brand">{logoUrl ? <img src={logoUrl} alt={siteName} /> : siteName}</p>
        {photoUrl && <img className="desk-preview-photo" src={photoUrl} alt="" />}
        <p className="desk-preview-headline">{headline || t('home:hero.title')}</p>
        <p className="desk-preview-accent">{t('preview.accent')}</p>
        <p className="desk-preview-button">{t('home:hero.create')}</p>
      </div>
    </Panel>
  );
}
