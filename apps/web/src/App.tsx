import type { ReactNode } from 'react';
import { Route, Router, Switch } from 'wouter';
import { HOME } from './addresses.ts';
import { NewConquestPage } from './conquest/NewConquestPage.tsx';
import { NewDuelPage } from './duel/NewDuelPage.tsx';
import { CrashGuard } from './frame/CrashGuard.tsx';
import { DeadEnd } from './frame/DeadEnd.tsx';
import { lazyPage } from './frame/lazyPage.tsx';
import { Notices } from './frame/Notices.tsx';
import { MovePage } from './guest/MovePage.tsx';
import { HomePage } from './home/HomePage.tsx';
import { Summons } from './home/Summons.tsx';
import { NewHuntPage } from './hunt/NewHuntPage.tsx';
import { MatchRoute } from './match/MatchRoute.tsx';
import { QuickMatchPage } from './quick/QuickMatchPage.tsx';

// Most visits need none of these, and the home page has a weight to keep.
const GuestPage = lazyPage(async () => (await import('./guest/GuestPage.tsx')).GuestPage);
const GuidePage = lazyPage(async () => (await import('./guide/GuidePage.tsx')).GuidePage);
const FilePage = lazyPage(async () => (await import('./replay/FilePage.tsx')).FilePage);
const RulesPage = lazyPage(async () => (await import('./rules/RulesPage.tsx')).RulesPage);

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
