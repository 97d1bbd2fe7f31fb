exports.total = words => words.reduce((sum, word) => sum + Number(word), 0);
