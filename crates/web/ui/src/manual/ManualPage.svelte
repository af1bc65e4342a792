<!-- The manual. -->
