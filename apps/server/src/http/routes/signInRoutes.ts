import { parse, recoverSchema, signInSchema } from '@lairlands/protocol';
import { Router } from 'express';
import type { Accounts } from '../../accounts/Accounts.ts';
import type { Doorway } from '../Doorway.ts';
import type { AsAnyone } from '../requireGuest.ts';

export function signInRoutes(asAnyone: AsAnyone, doorway: Doorway, accounts: Accounts): Router {
  return Router()
    .post(
      '/account/sign-in',
      asAnyone(async (_guest, request) => {
        const body = parse(signInSchema, request.body);
        if (!body.ok) return body;
        const visitor = doorway.visitorOf(request, body.value);
        const admission = await accounts.signIn(body.value.handle, body.value.password, visitor);
        return admission.ok ? doorway.admitOwner(request, visitor, admission) : admission;
      }),
    )
    .post(
      '/account/recover',
      asAnyone(async (_guest, request) => {
        const body = parse(recoverSchema, request.body);
        if (!body.ok) return body;
        const [{ handle, code, newPassword }, visitor] = [body.value, doorway.visitorOf(request, body.value)];
        const admission = await accounts.recover(handle, code, newPassword, visitor);
        if (!admission.ok) return admission;
        return {
          ...(await doorway.admitOwner(request, visitor, admission)),
          recoveryCode: admission.recoveryCode,
        };
      }),
    );
}
