/** The settings that make one site's demo store stand in for a real one. */
export function asRealStore({ url, doro }) {
  const token = doro.ctx.secrets.demoStore;
  return {
    BIGCOMMERCE_STORE_HASH: doro.demoStore.hash,
    BIGCOMMERCE_ACCESS_TOKEN: token,
    BIGCOMMERCE_STOREFRONT_TOKEN: token,
    BIGCOMMERCE_API_URL: `${url}/demo-store`,
    BIGCOMMERCE_GRAPHQL_URL: `${url}/demo-store/channels/{channel}/graphql`,
    BIGCOMMERCE_CHANNEL_EL: '2',
    PUBLIC_URL: url,
    SMTP_URL: 'smtp://127.0.0.1:1',
    MAIL_FROM: 'gifts@example.com',
  };
}
