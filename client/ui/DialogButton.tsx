import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from './Button';

interface DialogButtonProps extends Pick<ComponentProps<typeof Button>, 'variant'> {
  label: string;
  dialog: (close: () => void) => ReactNode;
}

export function DialogButton({ label, variant = 'secondary', dialog }: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
