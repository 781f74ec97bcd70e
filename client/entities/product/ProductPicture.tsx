import { Gift } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cx } from '#client/ui/cx';
import styles from './ProductPicture.module.css';

/** Decorative: the product's name is always beside it. */
export function ProductPicture({
  src,
  className,
}: {
  src: string | null | undefined;
  className?: string;
}): ReactNode {
  const [brokenSrc, setBrokenSrc] = useState<string | null>(null);
  return (
    <div className={cx(styles.picture, className)}>
      {src && src !== brokenSrc ? (
        <img src={src} alt="" loading="lazy" decoding="async" onError={() => setBrokenSrc(src)} />
      ) : (
        <Gift />
      )}
    </div>
  );
}
