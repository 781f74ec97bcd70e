import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits';
import { IconButton } from './Button';
import styles from './Stepper.module.css';

interface StepperProps {
  label: string;
  value: number;
  min?: number;
  max?: number;
  onChange: (value: number) => void;
}

export function Stepper(props: StepperProps): ReactNode {
  const { label, value, min = limits.quantity.min, max = limits.quantity.max, onChange } = props;
  const { t } = useTranslation();
  const [typed, setTyped] = useState<string | null>(null);

  const change = (wanted: number): void => {
    const allowed = Math.max(min, Math.min(max, wanted));
    if (allowed !== value) onChange(allowed);
  };
  const commitTyped = (): void => {
    if (typed) change(Number(typed));
    setTyped(null);
  };

  return (
    <div className={styles.stepper} role="group" aria-label={label}>
      <IconButton
        icon={Minus}
        label={t('quantity.less')}
        aria-disabled={value <= min}
        onClick={() => change(value - 1)}
      />
      <input
        aria-label={t('quantity.label')}
        inputMode="numeric"
        autoComplete="off"
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value.replace(/\D/g, ''))}
        onBlur={commitTyped}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          commitTyped();
        }}
      />
      <IconButton
        icon={Plus}
        label={t('quantity.more')}
        aria-disabled={value >= max}
        onClick={() => change(value + 1)}
      />
    </div>
  );
}
