// Where some browsers let a player down. None of it can be tested for, so it goes by the browser's name.
import { isIos } from './ios.js';

const agent = navigator.userAgent;
const MESSENGERS = /KAKAOTALK|NAVER\(inapp|DaumApps|Line\/|Instagram|FBAN|FBAV|; wv\)/;

const isMacSafari = /Macintosh.*Version\/.*Safari/.test(agent);
const isInstalled = matchMedia('(display-mode: standalone)').matches;
const isInsideIosApp = isIos && !/Safari\//.test(agent);

/** As Quirks in src/cabinet/cabinet.h. */
export const quirks = {
  forgetsData: (isIos || isMacSafari) && !isInstalled,
  // navigator.audioSession could play through the switch, but that would also stop the player's own music.
  hasSilentSwitch: isIos,
  mayDropDownloads: !isInstalled && (MESSENGERS.test(agent) || isInsideIosApp),
};

/** Firefox would put a question to the player, so only an installed app and Safari, which never does, ask. */
export function askToKeepData() {
  if ((isInstalled || quirks.forgetsData) && navigator.storage && navigator.storage.persist) navigator.storage.persist().catch(() => {});
}
