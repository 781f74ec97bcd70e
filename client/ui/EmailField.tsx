import type { ComponentProps, ReactNode } from 'react';
import { TextField } from './Field';

export function EmailField(props: ComponentProps<typeof TextField>): ReactNode {
  return (
    <TextField inputMode="email" autoComplete="email" autoCapitalize="none" spellCheck={false} {...props} />
  );
}
