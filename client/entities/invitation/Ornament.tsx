import type { ReactNode } from 'react';
import { ornamentOf, ornamentSize } from '#shared/invitation-ornaments';
import type { TemplateName } from '#shared/invitation-templates';

export function Ornament({ template, className }: { template: TemplateName; className?: string }): ReactNode {
  const svg = ornamentOf(template);
  return (
    svg && (
      <img
        src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
        alt=""
        {...ornamentSize}
        className={className}
      />
    )
  );
}
