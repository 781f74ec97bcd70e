import { spawn } from 'node:child_process';
import { createServer } from 'vite';

const port = Number(process.env.PORT ?? 3000);
const serverPort = port + 1;
const serverPaths = [
  '/api',
  '/demo-store',
  '/openapi.yaml',
  '/docs',
  '/embed',
  '/.well-known',
  '/oauth/token',
  '/theme.css',
  '/healthz',
  '/readyz',
];

const server = spawn(
  process.execPath,
  ['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false', 'server/main.ts'],
  {
    stdio: 'inherit',
    env: {
      PUBLIC_URL: `http://127.0.0.1:${port}`,
      ...process.env,
      HOST: '127.0.0.1',
      PORT: String(serverPort),
    },
  },
);
process.on('exit', () => server.kill());
server.on('exit', (code) => process.exit(code ?? 0));

const vite = await createServer({
  configFile: 'client/vite.config.ts',
  plugins: [
    {
      name: 'desk',
      configureServer: ({ middlewares }) =>
        void middlewares.use((request, _response, next) => {
          if (/^\/staff\b/.test(request.url ?? '')) request.url = '/desk.html';
          next();
        }),
    },
  ],
  server: {
    host: '127.0.0.1',
    port,
    strictPort: true,
    proxy: Object.fromEntries(
      serverPaths.map((path) => [path, { target: `http://127.0.0.1:${serverPort}` }]),
    ),
  },
});
await vite.listen();
