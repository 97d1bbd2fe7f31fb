export const total = (words: string[]): number => words.reduce((sum, word) => sum + Number(word), 0);
