import { keysOf } from '@lairlands/core';
import type { ReactNode } from 'react';
import { Route, Router, Switch } from 'wouter';
import { CHANNEL_ROUTES, HOME } from '../browser/addresses.ts';
import { MODE_TABLE } from '../modes/modeTable.ts';
import { HomePage } from '../pages/home/HomePage.tsx';
import { CrashGuard } from '../ui/CrashGuard.tsx';
import { Conduct } from './Conduct.tsx';
import { lazyPage } from './lazyPage.tsx';
import { MatchReminder } from './MatchReminder.tsx';
import { NotFound } from './NotFound.tsx';
import { Notices } from './Notices.tsx';

// Only the home page comes with the first script.
const NewDelvePage = lazyPage(
  async () => (await import('../modes/delve/start/NewDelvePage.tsx')).NewDelvePage,
);
const DailyPage = lazyPage(async () => (await import('../modes/delve/daily/DailyPage.tsx')).DailyPage);
const BookPage = lazyPage(async () => (await import('../modes/delve/book/BookPage.tsx')).BookPage);
const NewHuntPage = lazyPage(async () => (await import('../modes/hunt/NewHuntPage.tsx')).NewHuntPage);
const NewDuelPage = lazyPage(async () => (await import('../modes/duel/NewDuelPage.tsx')).NewDuelPage);
const LessonPage = lazyPage(async () => (await import('../modes/duel/lesson/LessonPage.tsx')).LessonPage);
const NewConquestPage = lazyPage(
  async () => (await import('../modes/conquest/NewConquestPage.tsx')).NewConquestPage,
);
const QuickMatchPage = lazyPage(
  async () => (await import('../pages/quick/QuickMatchPage.tsx')).QuickMatchPage,
);
const MatchRoute = lazyPage(async () => (await import('../pages/match/MatchRoute.tsx')).MatchRoute);
const FilePage = lazyPage(async () => (await import('../pages/file/FilePage.tsx')).FilePage);
const GuestPage = lazyPage(async () => (await import('../pages/guest/GuestPage.tsx')).GuestPage);
const AccountRoute = lazyPage(async () => (await import('../pages/account/AccountRoute.tsx')).AccountRoute);
const SignInPage = lazyPage(async () => (await import('../pages/account/SignInPage.tsx')).SignInPage);
const RecoverPage = lazyPage(async () => (await import('../pages/account/RecoverPage.tsx')).RecoverPage);
const MovePage = lazyPage(async () => (await import('../pages/guest/MovePage.tsx')).MovePage);
const ProfilePage = lazyPage(async () => (await import('../pages/profile/ProfilePage.tsx')).ProfilePage);
const LeadersPage = lazyPage(async () => (await import('../pages/leaders/LeadersPage.tsx')).LeadersPage);
const LadderPage = lazyPage(async () => (await import('../pages/leaders/LadderPage.tsx')).LadderPage);
const FriendsPage = lazyPage(async () => (await import('../pages/friends/FriendsPage.tsx')).FriendsPage);
const ChallengePage = lazyPage(
  async () => (await import('../pages/friends/ChallengePage.tsx')).ChallengePage,
);
const GuidePage = lazyPage(async () => (await import('../pages/guide/GuidePage.tsx')).GuidePage);
const TournamentsPage = lazyPage(
  async () => (await import('../pages/tournaments/TournamentsPage.tsx')).TournamentsPage,
);
const NewTournamentPage = lazyPage(
  async () => (await import('../pages/tournaments/NewTournamentPage.tsx')).NewTournamentPage,
);
const TournamentRoute = lazyPage(
  async () => (await import('../pages/tournaments/TournamentRoute.tsx')).TournamentRoute,
);
const ModerationPage = lazyPage(
  async () => (await import('../pages/moderation/ModerationPage.tsx')).ModerationPage,
);
const TvRoute = lazyPage(async () => (await import('../pages/tv/TvRoute.tsx')).TvRoute);
const RulesPage = lazyPage(async () => (await import('../pages/rules/RulesPage.tsx')).RulesPage);

const PAIRED_MODES = keysOf(MODE_TABLE).filter((mode) => MODE_TABLE[mode].seats > 1);

export function App(): ReactNode {
  return (
    <Router base={HOME.pathname.slice(0, -1)}>
      <CrashGuard>
        <MatchReminder />
        <Switch>
          <Route path="/" component={HomePage} />
          <Route path="/delve" component={NewDelvePage} />
          <Route path="/daily" component={DailyPage} />
          <Route path="/book" component={BookPage} />
          <Route path="/hunt" component={NewHuntPage} />
          <Route path="/conquest">
            <NewConquestPage rival="friend" />
          </Route>
          <Route path="/computer">
            <NewConquestPage rival="computer" />
          </Route>
          {PAIRED_MODES.map((mode) => (
            <Route key={mode} path={`/quick/${mode}`}>
              <QuickMatchPage key={mode} mode={mode} />
            </Route>
          ))}
          <Route path="/duel" component={NewDuelPage} />
          <Route path="/replay" component={FilePage} />
          <Route path="/me" component={GuestPage} />
          <Route path="/account" component={AccountRoute} />
          <Route path="/sign-in" component={SignInPage} />
          <Route path="/recover" component={RecoverPage} />
          <Route path="/move" component={MovePage} />
          <Route path="/p/:handle" component={ProfilePage} />
          <Route path="/leaders" component={LeadersPage} />
          <Route path="/ladder" component={LadderPage} />
          <Route path="/friends" component={FriendsPage} />
          <Route path="/challenge/:handle" component={ChallengePage} />
          <Route path="/learn" component={GuidePage} />
          <Route path="/learn/duel" component={LessonPage} />
          <Route path="/moderation" component={ModerationPage} />
          <Route path="/rules" component={RulesPage} />
          <Route path="/tournaments" component={TournamentsPage} />
          <Route path="/tournaments/new" component={NewTournamentPage} />
          {CHANNEL_ROUTES.map((path) => (
            <Route key={path} path={path} component={TvRoute} />
          ))}
          <Route path="/t/*" component={TournamentRoute} />
          <Route path="/m/*" component={MatchRoute} />
          <Route component={NotFound} />
        </Switch>
        <Conduct />
      </CrashGuard>
      <Notices />
    </Router>
  );
}
