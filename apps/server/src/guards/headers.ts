import type { RequestHandler, Response } from 'express';
import helmet from 'helmet';

const SELF = ["'self'"];
const NONE = ["'none'"];

const contentSecurityPolicy = {
  useDefaults: false,
  directives: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    fontSrc: SELF,
    connectSrc: SELF,
    workerSrc: SELF,
    manifestSrc: SELF,
    baseUri: SELF,
    formAction: NONE,
    frameAncestors: NONE,
  },
};

export function securityHeaders(): RequestHandler {
  const always = {
    contentSecurityPolicy,
    xFrameOptions: { action: 'deny' },
    referrerPolicy: { policy: 'same-origin' },
  } as const;
  const overHttps = helmet({ ...always, strictTransportSecurity: { includeSubDomains: false } });
  // Over plain http, which is how a friend on the LAN comes, browsers only complain of these three.
  const overHttp = helmet({
    ...always,
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  return (request, response, next) => (request.secure ? overHttps : overHttp)(request, response, next);
}

/** Lets any site frame this one answer. Only the bare view may be, since nothing can be done in it. */
export function allowFraming(response: Response): void {
  const directives = String(response.get('content-security-policy')).split(';');
  response.removeHeader('x-frame-options');
  response.set({
    // `frame-ancestors *` would still shut out a local file, which is what a streamer's overlay often is.
    'content-security-policy': directives.filter((each) => !each.startsWith('frame-ancestors')).join(';'),
    'cross-origin-resource-policy': 'cross-origin',
  });
}
