import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import styles from './Button.module.css';
import { cx } from './cx';

interface Look {
  variant?: 'primary' | 'secondary' | 'soft' | 'quiet' | 'caution' | 'danger';
  size?: 'large';
}

function classOf({ variant = 'primary', size }: Look, extra?: string): string {
  return cx(styles.button, styles[variant], size && styles[size], extra);
}

type ButtonProps = Look & ComponentProps<'button'> & { busy?: boolean };

/** A busy button keeps the focus, which a disabled one would drop. */
export function Button({
  variant,
  size,
  busy,
  className,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classOf({ variant, size }, className)}
      aria-disabled={busy ? true : undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy && <span className={styles.spinner} />}
      {children}
    </button>
  );
}

export function ButtonLink({ variant, size, className, ...rest }: Look & LinkProps): ReactNode {
  return <Link className={classOf({ variant, size }, className)} {...rest} />;
}

type IconButtonProps = ComponentProps<'button'> & { icon: LucideIcon; label: string };

export function IconButton({ icon: Icon, label, className, children, ...rest }: IconButtonProps): ReactNode {
  return (
    <button type="button" className={cx(styles.icon, className)} aria-label={label} {...rest}>
      <Icon />
      {children}
    </button>
  );
}
