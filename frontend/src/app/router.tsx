import { createBrowserRouter } from "react-router";
import { AccountPage } from "../account/AccountPage";
import { WatchPage } from "../account/WatchPage";
import { CheckerPage } from "../checker/CheckerPage";
import { AssignmentPage } from "../classes/AssignmentPage";
import { ClassesPage } from "../classes/ClassesPage";
import { ClassPage } from "../classes/ClassPage";
import { JoinPage } from "../classes/JoinPage";
import { InvitedPage } from "../company/InvitedPage";
import { ComparePage } from "../compare/ComparePage";
import { consultationRoutes } from "../consultation/routes";
import { Courtroom } from "../courtroom/Courtroom";
import { Home } from "../home/Home";
import { Comparison } from "../library/Comparison";
import { Holdings } from "../library/Holdings";
import { LibraryPage } from "../library/LibraryPage";
import { Precedent, PrecedentSearch } from "../library/Precedents";
import { Article, Instrument, StatuteSearch } from "../library/Statutes";
import { UsCase } from "../library/UsCases";
import { UsSearch, UsText } from "../library/UsLaw";
import { OwnCasePage } from "../own-case/OwnCasePage";
import { ProgressPage } from "../progress/ProgressPage";
import { ReviewPage } from "../review/ReviewPage";
import { SettingsPage } from "../settings/SettingsPage";
import { WhatIfPage } from "../what-if/WhatIfPage";
import { BranchRoute } from "./BranchRoute";
import { Broken, Missing } from "./DeadEnds";
import { Shell } from "./Shell";

const library = [
  { index: true, element: <Holdings /> },
  { path: "statutes", element: <StatuteSearch /> },
  { path: "statutes/article", element: <Article /> },
  { path: "statutes/instrument", element: <Instrument /> },
  { path: "precedents", element: <PrecedentSearch /> },
  { path: "precedents/compare", element: <Comparison /> },
  { path: "precedents/:id", element: <Precedent /> },
  { path: "us", element: <UsSearch /> },
  { path: "us/case", element: <UsCase /> },
  { path: "us/text", element: <UsText /> },
];

const pages = [
  { index: true, element: <Home /> },
  { path: "branches/:id", element: <BranchRoute page={Courtroom} /> },
  { path: "branches/:id/review", element: <BranchRoute page={ReviewPage} /> },
  { path: "branches/:id/what-if", element: <BranchRoute page={WhatIfPage} /> },
  { path: "hearings/:id/compare", element: <ComparePage /> },
  { path: "classes", element: <ClassesPage /> },
  { path: "classes/:id", element: <ClassPage /> },
  { path: "assignments/:id", element: <AssignmentPage /> },
  { path: "join/:code?", element: <JoinPage /> },
  { path: "invited/:token", element: <InvitedPage /> },
  { path: "progress", element: <ProgressPage /> },
  { path: "library", element: <LibraryPage />, children: library },
  { path: "citations", element: <CheckerPage /> },
  ...consultationRoutes,
  { path: "own-case/:id?/:step?", element: <OwnCasePage /> },
  { path: "settings", element: <SettingsPage /> },
  { path: "account", element: <AccountPage /> },
  { path: "watch/:token", element: <WatchPage /> },
  { path: "*", element: <Missing /> },
];

export const router = createBrowserRouter([
  { element: <Shell />, children: [{ errorElement: <Broken />, children: pages }] },
]);
