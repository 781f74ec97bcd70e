import type { MouseEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { Muted, Stack } from '#client/ui/Layout';
import styles from './Look.module.css';

type Focus = Registry['photoFocus'];

const axes = ['x', 'y'] as const;
const percent = (share: number): number => Math.round(Math.min(1, Math.max(0, share)) * 100);

/** A tap on the photo sets the point. The sliders do the same for a keyboard or a screen reader. */
export function FocusPicker({
  photo,
  focus,
  onChange,
}: {
  photo: string;
  focus: Focus;
  onChange: (focus: Focus) => void;
}): ReactNode {
  const { t } = useTranslation('settings');
  const point = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    onChange({ x: percent((clientX - left) / width), y: percent((clientY - top) / height) });
  };
  return (
    <Stack gap={2}>
      <h3>{t('look.focus.title')}</h3>
      <Muted>{t('look.focus.hint')}</Muted>
      <div className={styles.picker} aria-hidden onClick={point}>
        <img src={photo} alt="" draggable={false} />
        <span style={{ left: `${focus.x}%`, top: `${focus.y}%` }} />
      </div>
      <div className={styles.sliders}>
        {axes.map((axis) => (
          <label key={axis}>
            {t(`look.focus.${axis}`)}
            <input
              type="range"
              value={focus[axis]}
              onChange={({ target }) => onChange({ ...focus, [axis]: target.valueAsNumber })}
            />
          </label>
        ))}
      </div>
    </Stack>
  );
}
