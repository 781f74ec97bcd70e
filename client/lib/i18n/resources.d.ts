import type auth from '../../locales/en/auth.json';
import type cart from '../../locales/en/cart.json';
import type catalog from '../../locales/en/catalog.json';
import type common from '../../locales/en/common.json';
import type errors from '../../locales/en/errors.json';
import type home from '../../locales/en/home.json';
import type owner from '../../locales/en/owner.json';
import type registry from '../../locales/en/registry.json';
import type wizard from '../../locales/en/wizard.json';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    strictKeyChecks: true;
    resources: {
      auth: typeof auth;
      cart: typeof cart;
      catalog: typeof catalog;
      common: typeof common;
      errors: typeof errors;
      home: typeof home;
      owner: typeof owner;
      registry: typeof registry;
      wizard: typeof wizard;
    };
  }
}
