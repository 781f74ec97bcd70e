/** A feature may import the layers before its own, and no other feature. */
const layers = [
  ['accounts', 'branches', 'catalog', 'ledger', 'partners'],
  ['registries', 'content'],
  ['search'],
  ['invitations', 'gift-money'],
  ['custody', 'direct-gifts'],
  ['checkout'],
  ['receiving'],
  ['registry-view'],
  ['guest-pages', 'staff'],
  ['personal-data'],
];

/** A layer of the client may import those before it. */
const clientLayers = ['lib', 'ui', 'entities', 'features', 'app'];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const packages = (...names) => `^node_modules/(@types/)?(${names.join('|')})/`;

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved', {}, { couldNotResolve: true }),
    forbid('client-not-server', { path: '^client' }, { path: '^server' }),
    forbid('server-not-client', { path: '^server' }, { path: '^client' }),
    forbid('shared-stands-alone', { path: '^shared' }, { path: '^(client|server)' }),
    forbid(
      'examples-use-only-the-facade',
      { path: '^examples' },
      { path: '^(client|server|shared|scripts)' },
    ),
    forbid(
      'foundations-know-no-feature',
      { path: '^server/(platform|http|store)/' },
      { path: '^server/features' },
    ),
    ...layers.flatMap((layer, index) =>
      layer.map((feature) =>
        forbid(
          `${feature}-imports-downward`,
          { path: `^server/features/${feature}/` },
          {
            path: '^server/features/',
            pathNot: `^server/features/(${[feature, ...layers.slice(0, index).flat()].join('|')})/`,
          },
        ),
      ),
    ),
    forbid(
      'one-file-names-the-adapter',
      { path: '^server', pathNot: '^server/store/(bigcommerce/|active-adapter)' },
      { path: '^server/store/bigcommerce/' },
    ),
    forbid(
      'features-use-the-port',
      { path: '^server/features' },
      { path: '^server/(store/bigcommerce|demo-store)/' },
    ),
    forbid(
      'demo-store-loads-on-demand',
      { path: '^server', pathNot: '^server/demo-(store|samples)/' },
      { path: '^server/demo-(store/|samples/seed)', dynamic: false, dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'express-at-the-edge',
      { path: '^server', pathNot: '^server/(http/|demo-store/|app\\.ts|cli/store-access)|routes\\.ts$' },
      { path: packages('express') },
    ),
    forbid(
      'sql-in-queries',
      { path: '^server', pathNot: '^server/platform/|queries\\.ts$' },
      { path: packages('kysely') },
    ),
    forbid(
      'http-clients-in-adapters',
      { pathNot: '^server/(store/bigcommerce/|platform/(sms|public-web))' },
      { path: packages('axios', 'graphql-request') },
    ),
    forbid(
      'demo-store-shares-no-code',
      { path: '^server/demo-store/' },
      { path: '^(server|shared)/', pathNot: '^server/demo-store/' },
    ),
    ...clientLayers
      .slice(0, -1)
      .map((layer, index) =>
        forbid(
          `client-${layer}-imports-downward`,
          { path: `^client/${layer}/` },
          { path: `^client/(${clientLayers.slice(index + 1).join('|')})/` },
        ),
      ),
    forbid(
      'client-foundations-know-no-domain',
      { path: '^client/(lib|ui)/' },
      {
        path: '^shared/(contracts/|vocabulary)',
        pathNot: '^shared/contracts/(index|operation|fields|site)\\.ts$',
      },
    ),
    forbid(
      'client-features-stand-apart',
      { path: '^client/features/([^/]+)/' },
      { path: '^client/features/', pathNot: '^client/features/$1/' },
    ),
    forbid(
      'desk-has-its-own-entry',
      { path: '^client', pathNot: '^client/(desk\\.tsx|features/staff/)' },
      { path: '^client/features/staff/' },
    ),
    forbid(
      'client-takes-only-types-from-contracts',
      { path: '^client' },
      { path: '^shared/(contracts/|rules/phone)', dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
