import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#client/ui/Button';
import { copyText } from '#client/ui/copy-text';
import { toast } from '#client/ui/toast';

export function CopyButton({ text, label, done }: Record<'text' | 'label' | 'done', string>): ReactNode {
  const copy = async (): Promise<void> => {
    if (await copyText(text, label)) toast(done);
  };
  return (
    <Button onClick={() => void copy()}>
      <Copy />
      {label}
    </Button>
  );
}
