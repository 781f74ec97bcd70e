import { type ReactNode, useId } from 'react';
import { Muted } from '#client/ui/Layout';

interface PanelProps {
  title: string;
  note?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Panel({ title, note, actions, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <div className="desk-panel" role="group" aria-labelledby={id}>
      <div className="desk-top">
        <h2 id={id}>{title}</h2>
        {actions}
      </div>
      {note && <Muted>{note}</Muted>}
      {children}
    </div>
  );
}
