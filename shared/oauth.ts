export const oauthPaths = {
  metadata: '/.well-known/oauth-authorization-server',
  token: '/oauth/token',
} as const;

/** The only one. It is granted whatever a partner asks for. */
export const oauthScope = 'registry:read';
