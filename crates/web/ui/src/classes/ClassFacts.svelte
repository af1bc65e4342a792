<!-- A class's size and teachers, in one line. -->
<script lang="ts">
  import type { ClassCard } from '../api/types';
  import { personName } from '../games/naming';
  import { words } from './words';

  let { card }: { card: ClassCard } = $props();
  const w = $derived(words().card);
  const facts = $derived([
    card.you === 'applicant' ? w.waiting : w.pupils(card.pupils),
    card.teachers.length > 0 && w.taughtBy(card.teachers.map(({ name }) => personName(name))),
  ]);
</script>

<p class="quiet">{facts.filter(Boolean).join(' · ')}</p>
