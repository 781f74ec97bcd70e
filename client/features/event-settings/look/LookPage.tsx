import { type ComponentType, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { type Theme, themes } from '#shared/vocabulary';
import { useAction } from '#client/lib/use-action';
import { Button, ButtonLink } from '#client/ui/Button';
import { RadioGroup } from '#client/ui/Choices';
import { cx } from '#client/ui/cx';
import { Card, Muted, Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { toast } from '#client/ui/toast';
import { useLeaveWarning } from '#client/ui/use-leave-warning';
import { changeLook } from '../api';
import { PhotoSection } from '../PhotoSection';
import form from '../SettingsForm.module.css';
import { FocusPicker } from './FocusPicker';
import styles from './Look.module.css';

interface LookPageProps {
  registry: Registry;
  /** Shows a registry as a guest sees it. */
  Preview: ComponentType<{ registry: Registry }>;
}

export function LookPage({ registry, Preview }: LookPageProps): ReactNode {
  const { t } = useTranslation(['settings', 'owner', 'common']);
  const { photo } = registry;
  const { run, busy, error } = useAction();
  const [theme, setTheme] = useState<Theme>();
  // A point belongs to one photo.
  const [point, setPoint] = useState<{ photo: string; focus: Registry['photoFocus'] }>();
  const photoFocus = point?.photo === photo ? point.focus : undefined;
  const shown = {
    ...registry,
    theme: theme ?? registry.theme,
    photoFocus: photoFocus ?? registry.photoFocus,
  };
  const isDirty = shown.theme !== registry.theme || photoFocus !== undefined;
  useLeaveWarning(isDirty);

  const discard = (): void => {
    setTheme(undefined);
    setPoint(undefined);
  };
  const save = async (): Promise<void> => {
    await changeLook(registry.id, { theme, photoFocus });
    setTheme((now) => (now === theme ? undefined : now));
    toast(t('saved'));
  };

  return (
    <Stack className={form.form}>
      <div className={styles.columns}>
        <Card>
          <RadioGroup<Theme>
            name="theme"
            look="chips"
            legend={t('look.theme')}
            value={shown.theme}
            onChange={setTheme}
            choices={themes.map((value) => ({
              value,
              label: t(`look.themes.${value}`),
              picture: <span className={styles.swatch} data-event={registry.type} data-theme={value} />,
            }))}
          />
        </Card>
        <section className={styles.preview} aria-label={t('look.preview')}>
          <Muted>{t('look.preview')}</Muted>
          <Preview registry={shown} />
          <ButtonLink variant="quiet" to={paths.guestView(registry.id)}>
            {t('owner:guestView.open')}
          </ButtonLink>
        </section>
        <PhotoSection registry={registry}>
          {photo && (
            <FocusPicker
              photo={photo}
              focus={shown.photoFocus}
              onChange={(focus) => setPoint({ photo, focus })}
            />
          )}
        </PhotoSection>
      </div>
      <div className={cx(form.bar, isDirty && form.dirty)}>
        <ErrorNotice error={error} title={t('failed')} />
        <div className={form.buttons}>
          {isDirty && (
            <Button variant="quiet" onClick={discard}>
              {t('discard')}
            </Button>
          )}
          <Button busy={busy} onClick={() => run(save)}>
            {t('common:action.save')}
          </Button>
        </div>
      </div>
    </Stack>
  );
}
