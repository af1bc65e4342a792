<!-- How an entrant's points were reached: round by round, or in an arena game by game. -->
<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import { entrantName, type Entrant, type Field } from '../field';
  import { boardText, figure, roundName, sideNames } from '../naming';
  import { words as shared } from '../words';
  import { meetingsOf, scoreIn, type Meeting } from './crosstable';
  import Sum, { type Term } from './Sum.svelte';
  import { words } from './words';

  let { field, entrant, onclose }: { field: Field; entrant: Entrant; onclose(): void } = $props();
  const { tournament } = $derived(field);
  const isArena = $derived(tournament.system === 'arena');
  const terms = $derived(
    isArena
      ? entrant.scores.map((score, index) => ({
          when: shared().game(index + 1),
          what: '',
          value: figure(score),
        }))
      : (meetingsOf(tournament).get(entrant.number) ?? []).map(worded),
  );

  function worded(meeting: Meeting): Term {
    const { round, board, opponent, movesFirst } = meeting;
    const [when, value] = [roundName(tournament, round), scoreIn(entrant, meeting)];
    if (opponent === null) return { when, what: boardText(tournament, board), value };
    const why = [
      shared().board(board.board),
      sideNames(tournament)[movesFirst ? 0 : 1],
      boardText(tournament, board),
    ];
    return { when, what: field.name(opponent), why: why.filter(Boolean).join(' · '), value };
  }
</script>

<Dialog title="{entrantName(entrant)} · {shared().heads.points}" {onclose}>
  {#if isArena}<p class="quiet">{words().arenaScoring}</p>{/if}
  <Sum {terms} total={entrant.points} />
</Dialog>
