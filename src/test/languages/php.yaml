offered: false
