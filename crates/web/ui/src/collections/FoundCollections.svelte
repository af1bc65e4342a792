<!-- The collections and chapters whose titles hold the words, above a search's records. Nothing if there are none. -->
<script lang="ts">


  let props: { words: string; mine: boolean } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
