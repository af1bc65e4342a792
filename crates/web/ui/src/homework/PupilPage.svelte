<script lang="ts">
  import type { ClassView } from "../api/types";
  let { id, pupil }: { id: string; pupil: string } = $props();
</script>
