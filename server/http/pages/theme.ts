import { channelsOf } from '#shared/colors';
import type { Brand } from '../../platform/config/brand';

const black = 0;
const white = 255;

function mixed(hexColor: string, grey: number, share: number): string {
  const channels = channelsOf(hexColor).map((channel) => Math.round(channel + (grey - channel) * share));
  return `rgb(${channels.join(' ')})`;
}

/** Overrides the client's design tokens. Empty while the operator has set no colour. */
export function themeCss({ primary, accent }: Brand['colors']): string {
  const tokens = {
    ...(primary && {
      blue: primary,
      'blue-deep': mixed(primary, black, 0.3),
      'blue-tint': mixed(primary, white, 0.92),
    }),
    ...(accent && {
      terracotta: accent,
      'terracotta-light': mixed(accent, white, 0.6),
      'terracotta-tint': mixed(accent, white, 0.92),
    }),
  };
  const rules = Object.entries(tokens).map(([name, value]) => `--${name}: ${value};`);
  return rules.length > 0 ? `html:root { ${rules.join(' ')} }\n` : '';
}
