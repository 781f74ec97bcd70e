/** Playwright switches these off too, but Chromium reads only the last `--disable-features`. */
const disturbingFeatures = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

/** These start processes for each test's window that no page uses, such as the address bar's suggestions. */
const costlyFeatures = [
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
];

export const chromiumFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // The headless shell has no back/forward cache otherwise.
  '--enable-bfcache',
  '--disable-gpu',
  // A page lives for seconds, too short for optimised code to pay.
  '--js-flags=--no-opt --no-maglev',
  '--in-process-gpu',
  `--disable-features=${[...disturbingFeatures, ...costlyFeatures].join(',')}`,
];
