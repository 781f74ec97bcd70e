import type account from '../../locales/en/account.json';
import type auth from '../../locales/en/auth.json';
import type cards from '../../locales/en/cards.json';
import type cart from '../../locales/en/cart.json';
import type catalog from '../../locales/en/catalog.json';
import type common from '../../locales/en/common.json';
import type content from '../../locales/en/content.json';
import type consent from '../../locales/en/consent.json';
import type dashboard from '../../locales/en/dashboard.json';
import type designer from '../../locales/en/designer.json';
import type errors from '../../locales/en/errors.json';
import type finder from '../../locales/en/finder.json';
import type gifts from '../../locales/en/gifts.json';
import type guestImport from '../../locales/en/guest-import.json';
import type guests from '../../locales/en/guests.json';
import type home from '../../locales/en/home.json';
import type list from '../../locales/en/list.json';
import type owner from '../../locales/en/owner.json';
import type receiving from '../../locales/en/receiving.json';
import type registry from '../../locales/en/registry.json';
import type reply from '../../locales/en/reply.json';
import type report from '../../locales/en/report.json';
import type search from '../../locales/en/search.json';
import type settings from '../../locales/en/settings.json';
import type sharing from '../../locales/en/sharing.json';
import type staff from '../../locales/en/staff.json';
import type wizard from '../../locales/en/wizard.json';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    strictKeyChecks: true;
    resources: {
      account: typeof account;
      auth: typeof auth;
      cards: typeof cards;
      cart: typeof cart;
      catalog: typeof catalog;
      common: typeof common;
      content: typeof content;
      consent: typeof consent;
      dashboard: typeof dashboard;
      designer: typeof designer;
      errors: typeof errors;
      finder: typeof finder;
      gifts: typeof gifts;
      'guest-import': typeof guestImport;
      guests: typeof guests;
      home: typeof home;
      list: typeof list;
      owner: typeof owner;
      receiving: typeof receiving;
      registry: typeof registry;
      reply: typeof reply;
      report: typeof report;
      search: typeof search;
      settings: typeof settings;
      sharing: typeof sharing;
      staff: typeof staff;
      wizard: typeof wizard;
    };
  }
}
