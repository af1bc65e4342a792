// The words for what only a device refuses.
import { addRefusals, type DeviceCode } from '../api/refusals';

addRefusals({
  needs_club: [
    'That needs the club, and cannot be done on this device.',
    '这项功能要连上棋社才能用。',
  ],
  not_fetched: [
    'This part is not on the device yet. Fetch it under “Offline play” when you have a connection.',
    '这部分内容还没有下载。请联网后到“离线下棋”里下载。',
  ],
  device_full: [
    'This device is full, so that was not saved. Free some space and try again.',
    '设备的存储空间已满，这一步没有保存。请清理后重试。',
  ],
  no_storage: [
    'This browser lets the page store nothing. Leave private browsing, or try another browser.',
    '这个浏览器不允许保存数据。请退出无痕模式，或换一个浏览器。',
  ],
  device_failed: ['This device could not work that out. Try again.', '设备没能完成计算，请重试。'],
} satisfies Record<DeviceCode, [string, string]>);
