import { accountOperations } from './accounts';
import { branchOperations } from './branches';
import { cartOperations } from './cart';
import { catalogOperations } from './catalog';
import { checkoutOperations } from './checkout';
import { collectionOperations } from './collections';
import { connectOperations } from './connect';
import { contentOperations } from './content';
import { eventOperations } from './event';
import { feedOperations } from './feed';
import { giftCardOperations } from './gift-cards';
import { giftOperations } from './gifts';
import { guestImportOperations } from './guest-import';
import { guestOperations } from './guests';
import { homeOperations } from './home';
import { invitationOperations } from './invitations';
import { itemOperations } from './items';
import { keyOperations } from './keys';
import { linkPreviewOperations } from './link-previews';
import { listBuildingOperations } from './list-building';
import { ownerOperations } from './owners';
import { partnerOperations } from './partners';
import { receivingOperations } from './receiving';
import { registryOperations } from './registries';
import { searchOperations } from './search';
import { goLiveOperations } from './go-live';
import { settingsOperations } from './settings';
import { sharingOperations } from './sharing';
import { siteOperations } from './site';
import { staffAccessOperations } from './staff-access';
import { staffDeskOperations } from './staff-desk';
import { staffListOperations } from './staff-lists';
import { staffHelpOperations } from './staff-help';
import { staffManagementOperations } from './staff-management';
import { thanksOperations } from './thanks';
import { bankAccountOperations } from './bank-account';
import { directGiftOperations } from './direct-gifts';
import { givingOperations } from './giving';
import { greetingCardOperations } from './greeting-cards';
import { wayBackOperations } from './way-back';
import { questionOperations } from './answers';
import { replyLinkOperations } from './reply-link';

export const operationsByTag = {
  Site: siteOperations,
  Accounts: accountOperations,
  Catalogue: { ...catalogOperations, ...collectionOperations },
  Content: contentOperations,
  Registries: registryOperations,
  Search: searchOperations,
  Owners: ownerOperations,
  Keys: { ...keyOperations, ...connectOperations },
  Feed: feedOperations,
  Items: { ...itemOperations, ...listBuildingOperations, ...linkPreviewOperations },
  Checkout: {
    ...givingOperations,
    ...cartOperations,
    ...checkoutOperations,
    ...wayBackOperations,
    ...greetingCardOperations,
  },
  Gifts: { ...giftOperations, ...homeOperations, ...directGiftOperations, ...bankAccountOperations },
  'Gift cards': giftCardOperations,
  Receiving: receivingOperations,
  Sharing: sharingOperations,
  Guests: { ...guestOperations, ...guestImportOperations, ...questionOperations },
  Event: eventOperations,
  Invitations: { ...invitationOperations, ...replyLinkOperations },
  Thanks: thanksOperations,
  'Staff access': staffAccessOperations,
  'Staff desk': { ...staffListOperations, ...staffDeskOperations },
  Settings: { ...settingsOperations, ...goLiveOperations },
  'Help with a list': staffHelpOperations,
  Branches: branchOperations,
  Partners: partnerOperations,
  Management: staffManagementOperations,
};

type Groups = typeof operationsByTag;
type AnyOperation = { [Tag in keyof Groups]: Groups[Tag][keyof Groups[Tag]] }[keyof Groups];

/** Every operation under its route, such as `GET /registries/{id}`: all that the client needs, as types. */
export type Routes = { [O in AnyOperation as O['route']]: O };
