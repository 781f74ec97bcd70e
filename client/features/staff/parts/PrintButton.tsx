import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { useSiteName } from '#client/lib/api/site';
import { createStore, useStore } from '#client/lib/store';
import { Button } from '#client/ui/Button';
import { PrintSheet } from '#client/ui/PrintSheet';

/** Only one sheet at a time, also in a browser that never says that printing is over. */
const printing = createStore<symbol | null>(null);

interface PrintButtonProps {
  label: string;
  /** The sheet's heading. */
  title: string;
  children: ReactNode;
}

/** Prints its children as a sheet of their own, in place of the page. */
export function PrintButton({ label, title, children }: PrintButtonProps): ReactNode {
  const siteName = useSiteName();
  const [self] = useState(() => Symbol());
  const isPrinting = useStore(printing) === self;

  const print = (): void => {
    flushSync(() => printing.set(self));
    window.addEventListener('afterprint', () => printing.set(null), { once: true });
    window.print();
  };
  return (
    <>
      <Button variant="secondary" onClick={print}>
        <Printer />
        {label}
      </Button>
      {isPrinting && (
        <PrintSheet className="desk-sheet">
          <p>{siteName}</p>
          <h1>{title}</h1>
          {children}
        </PrintSheet>
      )}
    </>
  );
}
