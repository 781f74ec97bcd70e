import 'i18next';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    strictKeyChecks: true;
    resources: {
      account: typeof import('../../locales/en/account.json');
      auth: typeof import('../../locales/en/auth.json');
      bank: typeof import('../../locales/en/bank.json');
      cards: typeof import('../../locales/en/cards.json');
      cart: typeof import('../../locales/en/cart.json');
      catalog: typeof import('../../locales/en/catalog.json');
      common: typeof import('../../locales/en/common.json');
      content: typeof import('../../locales/en/content.json');
      consent: typeof import('../../locales/en/consent.json');
      dashboard: typeof import('../../locales/en/dashboard.json');
      designer: typeof import('../../locales/en/designer.json');
      errors: typeof import('../../locales/en/errors.json');
      finder: typeof import('../../locales/en/finder.json');
      gift: typeof import('../../locales/en/gift.json');
      gifts: typeof import('../../locales/en/gifts.json');
      give: typeof import('../../locales/en/give.json');
      'guest-import': typeof import('../../locales/en/guest-import.json');
      guests: typeof import('../../locales/en/guests.json');
      home: typeof import('../../locales/en/home.json');
      list: typeof import('../../locales/en/list.json');
      owner: typeof import('../../locales/en/owner.json');
      receiving: typeof import('../../locales/en/receiving.json');
      registry: typeof import('../../locales/en/registry.json');
      reply: typeof import('../../locales/en/reply.json');
      report: typeof import('../../locales/en/report.json');
      search: typeof import('../../locales/en/search.json');
      settings: typeof import('../../locales/en/settings.json');
      sharing: typeof import('../../locales/en/sharing.json');
      shop: typeof import('../../locales/en/shop.json');
      staff: typeof import('../../locales/en/staff.json');
      wizard: typeof import('../../locales/en/wizard.json');
    };
  }
}
