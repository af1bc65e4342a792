// The refusals that only a class's pages meet.
import { addRefusals, type ClassCode } from '../api/refusals';

addRefusals({
  teachers_only: ['That is for a teacher.', '这只有老师才能做。'],
  class_archived: ['This class has been archived.', '这个班已经归档。'],
  class_full: [
    'There is no room for more. Remove or archive something first.',
    '数量已达上限，请先删除或归档一些。',
  ],
  last_teacher: [
    'A class needs a teacher. Add another first.',
    '班级至少要有一位老师，请先添加另一位。',
  ],
  wrong_class_code: [
    'No class has that code. It may have lapsed; ask your teacher.',
    '没有这个班级码。它可能已经过期，请问问老师。',
  ],
  own_password_first: [
    'First change the password on your card to one of your own, under Account.',
    '请先到“账号”里，把登录卡上的密码改成只有你自己知道的密码。',
  ],
  not_managed: [
    'That account is the pupil’s own, or is in another teacher’s class too. Ask the admin.',
    '这个账号是学生自己的，或者还在别的老师的班里。请找管理员。',
  ],
  no_such_homework: [
    'There is no such homework. It may have been deleted.',
    '没有这份作业，它可能已被删除。',
  ],
  board_changed: ['The board has just changed. Look again.', '棋盘刚刚变了，请再看一下。'],
  nobody_to_pair: ['No pupil is online and free.', '没有在线且空闲的学生。'],
} satisfies Record<ClassCode, [string, string]>);
