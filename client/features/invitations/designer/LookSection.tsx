import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { alignments, fontStacks, invitationFonts } from '#shared/invitation-look';
import { limits } from '#shared/limits';
import { RadioGroup } from '#client/ui/Choices';
import { TextField } from '#client/ui/Field';
import { Muted } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { BackgroundPicker } from './BackgroundPicker';
import styles from './Designer.module.css';
import { fontNames } from './font-names';
import type { DesignEdit } from './use-design-edit';

interface LookSectionProps {
  registryId: string;
  edit: DesignEdit;
  hasPicture: boolean;
}

export function LookSection({ registryId, edit, hasPicture }: LookSectionProps): ReactNode {
  const { t } = useTranslation('designer');
  const fonts = invitationFonts.map((font) => ({
    value: font,
    label: fontNames[font],
    picture: (
      <span aria-hidden className={styles.specimen} style={{ fontFamily: fontStacks[font] }}>
        Ωg
      </span>
    ),
  }));
  return (
    <Section title={t('look')}>
      <div className={styles.colors}>
        <TextField {...edit.bind('textColor')} type="color" label={t('field.textColor')} />
        <TextField {...edit.bind('backgroundColor')} type="color" label={t('field.backgroundColor')} />
      </div>
      <label className={styles.size}>
        {t('field.fontSize')}
        <span aria-hidden>{edit.values.fontSize} px</span>
        <input
          type="range"
          {...limits.fontSize}
          value={edit.values.fontSize}
          onChange={({ target }) => edit.bind('fontSize').onChange(target.value)}
        />
      </label>
      <RadioGroup {...edit.bind('font')} look="chips" legend={t('field.font')} choices={fonts} />
      <Muted>{t('fontHint')}</Muted>
      <RadioGroup
        {...edit.bind('align')}
        look="chips"
        legend={t('field.align')}
        choices={alignments.map((value) => ({ value, label: t(`alignment.${value}`) }))}
      />
      <BackgroundPicker
        registryId={registryId}
        hasPicture={hasPicture}
        backdrop={edit.values.backgroundColor}
      />
    </Section>
  );
}
