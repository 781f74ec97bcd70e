import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button } from './Button';

interface FileButtonProps {
  icon: LucideIcon;
  label: string;
  accept: string[];
  busy: boolean;
  onChosen: (file: File) => void;
}

export function FileButton({ icon: Icon, label, accept, busy, onChosen }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="secondary" busy={busy} onClick={() => picker.current?.click()}>
        {!busy && <Icon />}
        {label}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept.join(',')}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onChosen(file);
          // Otherwise choosing the same file again, once mended, would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}
