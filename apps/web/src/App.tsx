import type { ReactNode } from 'react';
import { Route, Router, Switch } from 'wouter';
import { HOME } from './addresses.ts';
import { NewConquestPage } from './conquest/NewConquestPage.tsx';
import { NewDuelPage } from './duel/NewDuelPage.tsx';
import { CrashGuard } from './frame/CrashGuard.tsx';
import { DeadEnd } from './frame/DeadEnd.tsx';
import { Notices } from './frame/Notices.tsx';
import { GuestPage } from './guest/GuestPage.tsx';
import { MovePage } from './guest/MovePage.tsx';
import { GuidePage } from './guide/GuidePage.tsx';
import { HomePage } from './home/HomePage.tsx';
import { Summons } from './home/Summons.tsx';
import { NewHuntPage } from './hunt/NewHuntPage.tsx';
import { MatchPage } from './match/MatchPage.tsx';
import { QuickMatchPage } from './quick/QuickMatchPage.tsx';
import { FilePage } from './replay/FilePage.tsx';
import { RulesPage } from './rules/RulesPage.tsx';

export function App(): ReactNode {
  return (
    <Router base={HOME.pathname.slice(0, -1)}>
      <CrashGuard>
        <Switch>
          <Route path={/^\/(m\/.*|learn|replay)$/} />
          <Route component={Summons} />
        </Switch>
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
          <Route path="/m/:code">{({ code }) => <MatchPage key={code} code={code} />}</Route>
          <Route>
            <DeadEnd title="Nothing here">This address leads nowhere.</DeadEnd>
          </Route>
        </Switch>
      </CrashGuard>
      <Notices />
    </Router>
  );
}
