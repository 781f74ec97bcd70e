import type { ComponentType } from 'react';
import { AbusePage } from './abuse/AbusePage';
import { AlertsPage } from './alerts/AlertsPage';
import { BranchesPage } from './branches/BranchesPage';
import { DeliveryPage } from './deliveries/DeliveryPage';
import { QueuePage } from './deliveries/QueuePage';
import { ListsPage } from './lists/ListsPage';
import { StartPage } from './help/StartPage';
import { RecordPage } from './lists/RecordPage';
import { MonthPage } from './month/MonthPage';
import { GoLivePage } from './go-live/GoLivePage';
import { PartnerPage } from './partners/PartnerPage';
import { PartnersPage } from './partners/PartnersPage';
import { SettingsPage } from './settings/SettingsPage';
import { HistoryPage } from './team/HistoryPage';
import { TeamPage } from './team/TeamPage';
import { SalePage } from './till/SalePage';
import { TillPage } from './till/TillPage';
import { TodayPage } from './today/TodayPage';

interface Section {
  name:
    | 'today'
    | 'lists'
    | 'deliveries'
    | 'till'
    | 'alerts'
    | 'abuse'
    | 'month'
    | 'history'
    | 'team'
    | 'start'
    | 'branches'
    | 'settings'
    | 'partners'
    | 'go-live';
  Page: ComponentType;
  isForManagers?: boolean;
  shortcut?: string;
  /** The menu has no place for it, and marks this one instead. */
  isUnder?: Section['name'];
}

/** The desk's menu. The first one is its front page. */
export const sections: Section[] = [
  { name: 'today', Page: TodayPage, shortcut: 'F2' },
  { name: 'lists', Page: ListsPage },
  { name: 'deliveries', Page: QueuePage, shortcut: 'F4' },
  { name: 'start', Page: StartPage },
  { name: 'till', Page: TillPage, isForManagers: true },
  { name: 'alerts', Page: AlertsPage, isForManagers: true },
  { name: 'abuse', Page: AbusePage, isForManagers: true },
  { name: 'month', Page: MonthPage, isForManagers: true },
  { name: 'history', Page: HistoryPage, isForManagers: true },
  { name: 'team', Page: TeamPage, isForManagers: true },
  { name: 'branches', Page: BranchesPage, isForManagers: true, isUnder: 'team' },
  { name: 'settings', Page: SettingsPage, isForManagers: true },
  { name: 'partners', Page: PartnersPage, isForManagers: true, isUnder: 'settings' },
  { name: 'go-live', Page: GoLivePage, isForManagers: true, isUnder: 'settings' },
];

/** The search once had a page of its own, which staff have bookmarked. */
export const sectionAt = (name = 'today'): string => (name === 'find' ? 'today' : name);

/** The pages at `/staff/<name>/<id>`. */
export const detailPages: { name: string; Page: ComponentType<{ id: string }> }[] = [
  { name: 'lists', Page: RecordPage },
  { name: 'sale', Page: SalePage },
  { name: 'deliveries', Page: DeliveryPage },
  { name: 'partners', Page: PartnerPage },
];
