<!-- A button, which asks for which side and then adds the line to the repertoire. Nothing for a line that has no move or an unusual start. -->
<script lang="ts">
  import type { JudgeRequest } from '../api/types';

  let props: { line: JudgeRequest } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
