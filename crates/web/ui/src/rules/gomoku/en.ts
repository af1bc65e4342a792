/** The rules of Gomoku and Renju, in English. */

import { lesson, type Guide } from '../guide';
import { DIAGRAMS as D } from './diagrams';

export const en: Guide = {
  summary: 'Take turns to put down a stone. The first to make five in a row wins.',
  chapters: [
    {
      title: 'The basics',
      lessons: [
        lesson(
          'Five in a row',
          D.five,
          'Black goes first. On your turn, put one stone on any empty point where the lines cross. Stones never move and are never captured.',
          'Make an unbroken row of five, across, up or diagonally, and you win. If the board fills up first, it is a draw.',
          'The usual board has 15 lines each way, and you can choose from 9 to 20. A point is named by its letter and number: the centre is h8.',
        ),
      ],
    },
    {
      title: 'Shapes to know',
      lessons: [
        lesson(
          'A four',
          D.four,
          'One more stone would make five. White must block on the dot at once.',
        ),
        lesson(
          'An open four',
          D.openFour,
          'Four in a row with both ends free. White can block only one end, so Black will win.',
        ),
        lesson(
          'An open three',
          D.openThree,
          'One more stone would make an open four. Block it now: next turn is too late.',
        ),
        lesson(
          'Two threats at once',
          D.fourThree,
          'This is how games are won. Black’s last stone makes a four and an open three. While White blocks the four, the three grows into an open four.',
        ),
      ],
    },
    {
      title: 'Four rules',
      lessons: [
        lesson(
          'Freestyle, or exactly five',
          D.six,
          'In freestyle, five or more in a row wins, so these six win. It is the rule to begin with.',
          'In the standard rule, only exactly five wins. Six or more may be played, but do nothing.',
        ),
        lesson(
          'Caro',
          D.caro,
          'Exactly five wins, but not with an enemy stone at both ends, as here. The edge of the board is no block.',
        ),
        lesson(
          'Renju',
          null,
          'Going first is a big help, so renju forbids Black three kinds of move, called fouls. White has none.',
          'Black needs exactly five; White wins with five or more. A player may pass, and two passes running draw the game.',
        ),
        lesson(
          'What a foul does',
          null,
          'Refused: forbidden points are marked, and Black cannot play there. This is the usual setting.',
          'Loses: Black loses the moment a foul is played.',
          'Claimed: White wins by claiming the foul before playing on. If White misses it, the game continues. A wrong claim costs nothing: it is refused, and White still moves.',
        ),
      ],
    },
    {
      title: 'Black’s fouls in renju',
      lessons: [
        lesson(
          'Double three',
          D.doubleThree,
          'One stone may not make two open threes at once. Black cannot play on the cross.',
        ),
        lesson(
          'Double four',
          D.doubleFour,
          'One stone may not make two fours at once, open or not, even on the same line. A four together with one three is allowed.',
        ),
        lesson('Overline', D.overline, 'Black may not make six or more in a row.'),
        lesson(
          'Not every three counts',
          D.falseThree,
          'A three counts only if it could become an open four by a move that is not itself a foul.',
          'Here White has closed the row across, so Black may play on the dot.',
        ),
        lesson(
          'Five beats a foul',
          D.fiveFirst,
          'A stone that makes exactly five wins, whatever else it makes. This one also makes two threes, and Black still wins.',
        ),
      ],
    },
    {
      title: 'Openings',
      lessons: [
        lesson(
          'Centre first',
          D.centre,
          'In a free opening you start anywhere. In this traditional one, Black starts in the centre and White answers on one of the eight points around it.',
        ),
        lesson(
          'Swap2',
          D.swap2,
          'The first player puts down three stones: black, white, black. The second then takes Black, takes White, or adds a white and a black stone and lets the first player choose.',
          'White moves next. Set the stones fairly, or your opponent will take the better side!',
        ),
      ],
    },
    {
      title: 'Renju tournament openings',
      lessons: [
        lesson(
          'Swaps',
          D.threeStones,
          'Stone 1 goes in the centre, stone 2 in the central 3×3 and stone 3 in the 5×5. The board shows the square.',
          'To swap is to take your opponent’s colour. Your clock stays yours.',
        ),
        lesson(
          'Offered fifth moves',
          D.fifths,
          'Black offers several fifth moves. White keeps one, and plays stone 6.',
          'No two offers may make the same shape, turned or mirrored. Once the dots are offered here, the crosses are refused.',
        ),
        lesson(
          'RIF and Yamaguchi',
          null,
          'The first player sets three stones, and the other may swap. White plays stone 4 anywhere, and Black offers fifth moves.',
          'Under RIF there are two offers. Under Yamaguchi the first player names the number, before the swap.',
        ),
        lesson(
          'Soosorv-8',
          null,
          'The first player sets three stones, and the other may swap. White plays stone 4 anywhere and names a number from 1 to 8.',
          'The other player may swap again. Then Black offers that many fifth moves.',
        ),
        lesson(
          'Taraguchi-10',
          null,
          'Players take turns, and may swap after each of the first three stones. Stone 4 goes in the central 7×7.',
          'Then Black may swap, stone 5 goes in the 9×9, and White may swap. Or Black stays Black and offers ten fifth moves, anywhere.',
        ),
      ],
    },
  ],
  pointing:
    'Click a point to play there. On a touch screen, the first tap shows the stone and a second tap plays it.',
  typed: ['h8'],
};
