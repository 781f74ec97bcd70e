import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits';
import type { Binding } from '#client/lib/form/use-form';
import { IconButton } from '#client/ui/Button';
import { TextField } from '#client/ui/Field';

interface PasswordFieldProps extends Binding<string> {
  label: string;
  hint?: string;
  autoComplete: 'current-password' | 'new-password';
}

export function PasswordField(props: PasswordFieldProps): ReactNode {
  const { t } = useTranslation('auth');
  const [isShown, setShown] = useState(false);
  return (
    <TextField
      {...props}
      type={isShown ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      adornment={
        <IconButton
          icon={isShown ? EyeOff : Eye}
          label={t('reveal')}
          aria-pressed={isShown}
          onClick={() => setShown(!isShown)}
        />
      }
    />
  );
}

interface NewPasswordProps {
  label: string;
  password: Binding<string>;
  repeat: Binding<string>;
}

export function NewPasswordFields({ label, password, repeat }: NewPasswordProps): ReactNode {
  const { t } = useTranslation('auth');
  return (
    <>
      <PasswordField
        {...password}
        label={label}
        hint={t('passwordHint', limits.password)}
        autoComplete="new-password"
      />
      <PasswordField {...repeat} label={t('repeatPassword')} autoComplete="new-password" />
    </>
  );
}
