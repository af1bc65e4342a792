/** The rules of Xiangqi, in English. */

import { lesson, type Guide } from '../guide';
import { DIAGRAMS as D } from './diagrams';

export const en: Guide = {
  summary: 'Two armies face each other across a river. Trap the enemy general, and you win.',
  chapters: [
    {
      title: 'The board',
      lessons: [
        lesson(
          'Setting out',
          D.start,
          'Pieces stand where the lines cross. The gap in the middle is the river, and the box with a cross at each end is a palace.',
          'Red goes first, and then you take turns to move one piece. Land on an enemy piece to capture it: it leaves the board, and yours takes its place.',
          'In the pictures below, a dot shows where a piece can go, a ring what it can capture, and a cross where it cannot go. If the characters are new to you, choose picture pieces in Settings.',
        ),
      ],
    },
    {
      title: 'How the pieces move',
      lessons: [
        lesson(
          'General 帅 将',
          D.general,
          'One step forward, back, left or right. The general never leaves the palace.',
        ),
        lesson(
          'Advisor 仕 士',
          D.advisor,
          'One step along a slanting line. The advisors guard the general, so they stay in the palace too.',
        ),
        lesson(
          'Elephant 相 象',
          D.elephant,
          'Exactly two steps diagonally. An elephant cannot cross the river.',
        ),
        lesson(
          'The elephant’s eye',
          D.elephantEye,
          'An elephant cannot jump. Any piece on the point halfway, its “eye”, blocks that move.',
        ),
        lesson(
          'Horse 马',
          D.horse,
          'One step straight, then one step diagonally outward. In the open it can reach eight points.',
        ),
        lesson(
          'The horse’s leg',
          D.horseLeg,
          'A horse cannot jump either. Any piece on its first, straight step trips its “leg”, and blocks both moves that way.',
        ),
        lesson(
          'Chariot 车',
          D.chariot,
          'As far as it likes in a straight line, until a piece is in the way. It is the strongest piece.',
        ),
        lesson(
          'Cannon 炮',
          D.cannon,
          'It moves like a chariot, but to capture it must jump over exactly one piece, of either side. That piece is its “screen”.',
          'Here it can take the chariot, but not the pawn.',
        ),
        lesson(
          'Pawn 兵 卒',
          D.pawn,
          'One step straight forward. It captures the same way, and never goes back.',
        ),
        lesson(
          'A pawn across the river',
          D.pawnAcross,
          'Once over the river it may also step left or right. On the last line it stays a pawn, and can only go sideways.',
        ),
      ],
    },
    {
      title: 'Winning',
      lessons: [
        lesson(
          'Check',
          D.check,
          'A general that could be captured next move is in check, and must be saved at once. You may never leave your own general in check.',
          'Black has three ways out: step aside, block the line, or take the chariot with the horse.',
        ),
        lesson(
          'Checkmate',
          D.mate,
          'If nothing can save the general, it is checkmate, and the game is won.',
          'The cannon gives check over the horse, and the horse guards the points on both sides.',
        ),
        lesson(
          'No move left',
          D.stalemate,
          'A player who has no legal move loses, even when not in check.',
          'It is Black’s turn, and the pawn guards both points that the general could step to.',
        ),
        lesson(
          'Facing generals',
          D.facing,
          'The two generals may never face each other on one line with nothing between them.',
          'Red’s general cannot step to the middle. Nor may you move away the only piece between the generals.',
        ),
      ],
    },
    {
      title: 'Repetition and draws',
      lessons: [
        lesson(
          'Perpetual check loses',
          D.perpetualCheck,
          'When the same position comes up for the third time, the game ends. A player who gave check with every move since the first time loses.',
          'The general steps down and up, and the chariot keeps checking. Red must find another move.',
        ),
        lesson(
          'Perpetual chase loses',
          D.perpetualChase,
          'You also lose by chasing: making a new threat, with every move, to win the same unprotected piece. A horse or cannon chases a chariot even if it is protected.',
          'Generals and pawns may chase freely, and a pawn that has not crossed the river may be chased. Offering an exchange of like pieces is no chase.',
        ),
        lesson(
          'You are warned first',
          null,
          'When a position comes up for the second time, the table says who would lose, and rings any chased piece.',
          'If one side checks and the other chases, the checking side loses. If both do the same, or neither does either, the game is drawn.',
        ),
        lesson(
          'Other draws',
          null,
          'The game is drawn after 60 moves by each side with no capture, unless the last one mates. At most ten checks by one side count toward the 60.',
          'It is also drawn when neither side has a chariot, horse, cannon or pawn left, or when both players agree.',
        ),
      ],
    },
    {
      title: 'A casual rule',
      lessons: [
        lesson(
          'Take the general',
          D.flyingGeneral,
          'Under this casual rule you need not answer a check. You win by really capturing the general.',
          'A general may fly down an open line and take the other one. There are no automatic draws.',
        ),
      ],
    },
    {
      title: 'Notation',
      lessons: [
        lesson(
          'Writing moves',
          D.notation,
          'Each player numbers the files 1 to 9 from their own right. This move is C2=5, or 炮二平五: the cannon on file 2 goes sideways to file 5.',
          'A plus (进) is forward and a minus (退) is back. Then comes the number of steps, or the new file for a horse, elephant or advisor. 前 and 后 mean the front and rear of two like pieces on a file.',
          'With the small letters and numbers at the edge, the same move is h2e2. The board of a game or a record has them if you choose ICCS in the settings.',
        ),
      ],
    },
    {
      title: 'Handicaps',
      lessons: [
        lesson(
          'Giving pieces',
          null,
          'The stronger player takes Red and moves first, without the left horse, both horses or the left chariot. Everything else is as usual.',
        ),
        lesson(
          'Giving moves',
          null,
          'The stronger player takes Black. Red has the first move, or makes two or three in a row before Black replies.',
          'Moves in a row may not capture or cross the river, and each is made with a different piece.',
          'In a rematch the same player gives the same handicap.',
        ),
      ],
    },
  ],
  pointing: 'Tap a piece and then the point to move it to, or drag it there.',
  typed: ['h2e2', 'C2=5', '炮二平五'],
};
