<!-- A line that says where this game left the reader's repertoire, and who left it. Nothing if they have none. ongo shows the position after so many plies. -->
<script lang="ts">


  let props: { record: string; ongo?(plies: number): void } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
