<!-- A slip for each board of a round, on which its players write the result and sign. -->
<script lang="ts">
  import type { RoundView } from '../../api/types';
  import { GAME } from '../../games/games';
  import type { Field } from '../field';
  import { roundName, sideNames } from '../naming';
  import { regularGames } from '../stage';
  import { words as shared } from '../words';
  import { words } from './words';

  let { field, round }: { field: Field; round: RoundView } = $props();
  const w = $derived(words());
  const { tournament } = $derived(field);
  const { heads } = $derived(shared());
  const games = $derived(
    regularGames(tournament) === 2 ? [shared().game(1), w.secondGame] : [heads.result],
  );
  const { hasDiscs } = $derived(GAME[tournament.game]);
</script>

{#each round.boards.filter((it) => !it.bye) as { board, first, second } (board)}
  <article>
    <p class="top">
      <span class="grow">{tournament.name}</span>
      <b>{roundName(tournament, round.round)} · {shared().board(board)}</b>
    </p>
    <table class="figures">
      <thead>
        <tr>
          <th class="side">{heads.side}</th>
          <th class="words">{heads.name}</th>
          {#each games as game (game)}<th class="result">{game}</th>{/each}
          <th class="signature">{w.signature}</th>
        </tr>
      </thead>
      <tbody>
        {#each [first, second] as number, seat (seat)}
          <tr>
            <td>{sideNames(tournament)[seat]}</td>
            <td class="words">
              {number}. {field.name(number)}<small>{field.at(number)?.team}</small>
            </td>
            {#each games as game (game)}<td class="boxes">
                {hasDiscs ? w.discs : w.outcomes}
              </td>{/each}
            <td></td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="foot"><span class="grow">{w.absent}</span>{w.arbiter} <span class="blank"></span></p>
  </article>
{/each}

<style>
  /* Five fill a page. */
  article {
    min-height: 54mm;
    padding: 3.5mm 0;
    border-bottom: 0.2mm dashed var(--line);
    break-inside: avoid;
  }

  p {
    display: flex;
    align-items: baseline;
    gap: 3mm;
  }

  .top {
    margin-bottom: 1.5mm;
  }

  tbody tr {
    height: 12mm;
  }

  .side {
    width: 17mm;
  }

  .result {
    width: 39mm;
  }

  .signature {
    width: 32mm;
  }

  .boxes,
  .foot {
    font-size: 8.5pt;
    white-space: pre;
  }

  .foot {
    margin-top: 4mm;
  }

  .blank {
    width: 32mm;
    border-bottom: 0.2mm solid;
  }
</style>
