// Starts Firefox without a window, through geckodriver.
import { startSession } from './session.js';

/** Nothing but the pages may use the network. The driver adds more of these once it has connected. */
const QUIET = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.safebrowsing.update.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.forceResolve': '127.0.0.1',
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

const FINE_AND_HOVERING = 6;

export async function startFirefox({ home, proxyPort }) {
  const proxy = `127.0.0.1:${proxyPort}`;
  const prefs = {
    ...QUIET,
    'ui.prefersReducedMotion': 1,
    // Without a window it would tell the pages that there is no mouse.
    'ui.allPointerCapabilities': FINE_AND_HOVERING,
    'ui.primaryPointerCapabilities': FINE_AND_HOVERING,
    // The driver would let a file on a disk do more than it may in anyone's own Firefox.
    'security.fileuri.strict_origin_policy': true,
  };
  const driver = await startSession({
    program: 'geckodriver',
    args: ['--websocket-port=0'],
    // Without this a released Firefox ignores the address of its remote settings.
    env: { MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' },
    home,
    capabilities: {
      webSocketUrl: true,
      proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy },
      'moz:firefoxOptions': { args: ['--headless'], prefs },
    },
  });

  const reported = [];
  const bidi = await driver.getBidi();
  (await bidi.socket).on('message', (message) => {
    const { method, params } = JSON.parse(message);
    if (method === 'log.entryAdded' && params.level === 'error') reported.push(params.text);
  });
  await bidi.subscribe('log.entryAdded');

  const context = await driver.getWindowHandle();
  return {
    driver,
    reported,
    resize: (viewport) =>
      bidi.send({ method: 'browsingContext.setViewport', params: { context, viewport } }),
  };
}
