import type { ReactNode } from 'react';
import { Route, Router, Switch } from 'wouter';
import { HOME } from '../browser/addresses.ts';
import { NewConquestPage } from '../modes/conquest/NewConquestPage.tsx';
import { NewDuelPage } from '../modes/duel/NewDuelPage.tsx';
import { NewHuntPage } from '../modes/hunt/NewHuntPage.tsx';
import { MovePage } from '../pages/guest/MovePage.tsx';
import { HomePage } from '../pages/home/HomePage.tsx';
import { MatchRoute } from '../pages/match/MatchRoute.tsx';
import { QuickMatchPage } from '../pages/quick/QuickMatchPage.tsx';
import { CrashGuard } from '../ui/CrashGuard.tsx';
import { DeadEnd } from '../ui/DeadEnd.tsx';
import { lazyPage } from './lazyPage.tsx';
import { Summons } from './MatchReminder.tsx';
import { Notices } from './Notices.tsx';

// Most visits need none of these, and the home page has a weight to keep.
const GuestPage = lazyPage(async () => (await import('../pages/guest/GuestPage.tsx')).GuestPage);
const GuidePage = lazyPage(async () => (await import('../pages/guide/GuidePage.tsx')).GuidePage);
const FilePage = lazyPage(async () => (await import('../pages/file/FilePage.tsx')).FilePage);
const RulesPage = lazyPage(async () => (await import('../pages/rules/RulesPage.tsx')).RulesPage);

export function App(): ReactNode {
  return (
    <Router base={HOME.pathname.slice(0, -1)}>
      <CrashGuard>
        <Summons />

        <Switch>
          <Route path="/" component={HomePage} />
          <Route path="/hunt" component={NewHuntPage} />
          <Route path="/conquest">
            <NewConquestPage rival="friend" />
          </Route>
          <Route path="/computer">
            <NewConquestPage rival="computer" />
          </Route>
          <Route path="/quick/conquest">
            <QuickMatchPage key="conquest" mode="conquest" />
          </Route>
          <Route path="/quick/duel">
            <QuickMatchPage key="duel" mode="duel" />
          </Route>
          <Route path="/duel" component={NewDuelPage} />
          <Route path="/replay" component={FilePage} />
          <Route path="/me" component={GuestPage} />
          <Route path="/move" component={MovePage} />
          <Route path="/learn" component={GuidePage} />
          <Route path="/rules" component={RulesPage} />
          <Route path="/m/*" component={MatchRoute} />
          <Route>
            <DeadEnd title="Nothing here">This address leads nowhere.</DeadEnd>
          </Route>
        </Switch>
      </CrashGuard>
      <Notices />
    </Router>
  );
}
