<!-- An entrant's team and rating, to be typed. -->
<script lang="ts">
  import Field from '../../kit/Field.svelte';
  import { words as shared } from '../words';
  import { LONGEST_NAME } from './lines';
  import { words } from './words';

  let { team = $bindable(), rating = $bindable() }: { team: string; rating: string } = $props();
</script>

<Field
  label={shared().heads.team}
  maxlength={LONGEST_NAME}
  placeholder={words().optional}
  bind:value={team}
/>
<Field
  label={shared().heads.rating}
  inputmode="numeric"
  pattern={'[0-9]{1,4}'}
  title={words().ratingRange}
  placeholder={words().optional}
  autocomplete="off"
  bind:value={rating}
/>
