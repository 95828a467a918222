import type { RequestHandler } from 'express';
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
