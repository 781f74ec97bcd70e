import type { ReactNode } from 'react';

/** Why the server sent a form back. It takes the focus, since the page has loaded anew at its top. */
export function SentBack({ children }: { children: ReactNode }): ReactNode {
  return (
    // eslint-disable-next-line jsx-a11y/no-autofocus -- nothing else can move the focus without a script
    <div tabIndex={-1} autoFocus>
      {children}
    </div>
  );
}
