import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fontStacks } from '#shared/invitation-look';
import { type TemplateName, templateNames, templates } from '#shared/invitation-templates';
import { RadioGroup } from '#client/ui/Choices';
import { Card } from '#client/ui/Layout';
import { Ornament } from '#client/entities/invitation/Ornament';
import styles from './Designer.module.css';
import type { DesignEdit } from './use-design-edit';

function Thumbnail({ name }: { name: TemplateName }): ReactNode {
  const { look, border } = templates[name];
  return (
    <span aria-hidden className={styles.thumbnail} style={{ backgroundColor: look.backgroundColor }}>
      <span style={{ border, color: look.textColor, fontFamily: fontStacks[look.font] }}>
        <Ornament template={name} />
        Aa Ωω
      </span>
    </span>
  );
}

export function TemplateSection({ edit }: { edit: DesignEdit }): ReactNode {
  const { t } = useTranslation('designer');
  const choose = (name: TemplateName): void => {
    const { font, textColor, backgroundColor } = templates[name].look;
    edit.bind('template').onChange(name);
    edit.bind('font').onChange(font);
    edit.bind('textColor').onChange(textColor);
    edit.bind('backgroundColor').onChange(backgroundColor);
  };
  return (
    <Card className={styles.templates}>
      <RadioGroup
        {...edit.bind('template')}
        onChange={choose}
        look="tiles"
        legend={t('field.template')}
        choices={templateNames.map((value) => ({
          value,
          label: t(`template.${value}`),
          picture: <Thumbnail name={value} />,
        }))}
      />
    </Card>
  );
}
