cache: null
