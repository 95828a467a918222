import type { ReactNode } from 'react';
import { Route, Router, Switch } from 'wouter';
import { BARE, CHANNEL_ROUTES, HOME } from '../browser/addresses.ts';
import { BareMatch } from '../pages/tv/BareMatch.tsx';
import { OffAir } from '../pages/tv/OffAir.tsx';
import { TvRoute } from '../pages/tv/TvRoute.tsx';
import { BareContext } from '../ui/bare.ts';
import { CrashGuard } from '../ui/CrashGuard.tsx';
import styles from './BareApp.module.css';

/** The view for streamers, in place of the game. It has no other pages, and any way on stays under its own path. */
export function BareApp(): ReactNode {
  return (
    <Router base={HOME.pathname.slice(0, -1) + BARE}>
      <BareContext value={true}>
        <p className="unseen">A picture of a match in Lairlands, with no controls.</p>
        <div className={styles.bare} data-bare inert>
          <CrashGuard>
            <Switch>
              <Route path="/m/:code" component={BareMatch} />
              {CHANNEL_ROUTES.map((path) => (
                <Route key={path} path={path} component={TvRoute} />
              ))}
              <Route>
                <OffAir title="Nothing to show">Only a match or a TV channel has a bare view.</OffAir>
              </Route>
            </Switch>
          </CrashGuard>
        </div>
      </BareContext>
    </Router>
  );
}
