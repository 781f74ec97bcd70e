import supertest from 'supertest';

const servedOf = ({ text }) => JSON.parse(/id="served-page">(.*?)<\/script>/s.exec(text)?.[1] ?? 'null');

/** A browser that runs no script. It shares its cookies with `api`. */
export function plainBrowser(site, { cookies = true } = {}) {
  const api = site.browser();
  const send = async (request, headers = {}) => {
    const cookie = [...api.jar].map((pair) => pair.join('=')).join('; ');
    const response = await request.agent(site.agent).set({ ...(cookie && { cookie }), ...headers });
    for (const set of cookies ? (response.headers['set-cookie'] ?? []) : [])
      api.jar.set(...set.split(';')[0].split('='));
    const shown = response.text.replace(/<script.*?<\/script>/gs, '');
    return Object.assign(response, { served: servedOf(response), shown });
  };
  const post = (path, fields, headers = { origin: site.url }) =>
    send(supertest(site.url).post(path).type('form').send(fields), headers);
  const open = (path) => send(supertest(site.url).get(path));
  return {
    api,
    open,
    post,
    /** Answers with a function that sends the page's form, with its hidden fields. */
    async formAt(path) {
      const hidden = hiddenFieldsOf(await open(path));
      return (fields, headers = undefined) => post(path, { ...hidden, ...fields }, headers);
    },
  };
}

export function hiddenFieldsOf({ shown }) {
  const fields = shown.matchAll(/<input type="hidden" name="(\w+)" value="([^"]*)"/g);
  return Object.fromEntries([...fields].map(([, name, value]) => [name, value]));
}
