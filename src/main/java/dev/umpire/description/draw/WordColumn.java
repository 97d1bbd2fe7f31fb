package dev.umpire.description.draw;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.description.shape.Chance;
import dev.umpire.description.shape.Shape;
import dev.umpire.description.shape.Size;
import dev.umpire.description.shape.WordShape;
import dev.umpire.description.structure.Seen;
import dev.umpire.description.structure.Variable;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Draws words in the test's shape. Words that are sorted, or that share a mark, are all drawn before the first is written. */
final class WordColumn implements Column {
    private static final int TRIES_FOR_A_NEW_WORD = 300;

    private final Role role;
    private final Variable variable;
    private final Draft draft;
    private final Chance chance;
    private final int count;
    private final SizeColumn length;
    private final Vocabulary vocabulary;
    private final Seen seen = new Seen();
    private final Deque<byte[]> ready = new ArrayDeque<>();
    private int spelled;

    WordColumn(Role role, int count, Draft draft) {
        this.role = role;
        this.variable = role.variable();
        this.draft = draft;
        this.chance = draft.chance;
        this.count = count;
        this.length = new SizeColumn(role, draft);
        this.vocabulary = draft.plan.vocabularyOf(variable);
    }

    @Override
    public void draw(int left, boolean again) throws DeadEnd {
        if (ready.isEmpty()) {
            prepare(role.isSorted() || !vocabulary.marks().isEmpty() ? left : 1, again);
        }
        byte[] word = ready.remove();
        draft.words[role.slot()] = word;
        if (!draft.assign(variable, BigDecimal.valueOf(word.length))) {
            throw draft.deadEnd(variable);
        }
    }

    private void prepare(int rounds, boolean again) throws DeadEnd {
        List<byte[]> words = new ArrayList<>();
        long bytes = 0;
        for (int i = 0; i < rounds; i++) {
            words.add(newWord(again));
            bytes += words.get(i).length + 1L;
            Text.requireRoom(bytes, draft.plan.structure());
        }
        if (!vocabulary.marks().isEmpty()) {
            mark(words, bytes - rounds);
        }
        if (role.isSorted()) {
            words.sort(Arrays::compare);
        }
        ready.addAll(words);
    }

    private byte[] newWord(boolean again) throws DeadEnd {
        for (int tried = 0; tried < TRIES_FOR_A_NEW_WORD && !draft.solver.isExhausted(); tried++) {
            int mark = draft.solver.mark();
            byte[] word = vocabulary.choices().isEmpty() ? spell(again || tried > 0) : choose(again || tried > 0);
            boolean fits = draft.assign(variable, BigDecimal.valueOf(word.length));
            draft.solver.undo(mark);
            if (fits && (!role.isDistinct() || seen.addValue(new String(word, ISO_8859_1)))) {
                draft.solver.reward();
                draft.echoes.add(word);
                return word;
            }
            draft.solver.waste(1 + word.length / 20);
        }
        throw draft.deadEnd(variable);
    }

    private byte[] choose(boolean any) {
        List<String> choices = vocabulary.choices();
        int number = draft.shape.words() == WordShape.ONE_LETTER && !any
                ? draft.motif.first()
                : chance.below(choices.size());
        return choices.get(number % choices.size()).getBytes(ISO_8859_1);
    }

    private byte[] spell(boolean any) throws DeadEnd {
        byte[] letters = vocabulary.letters().getBytes(ISO_8859_1);
        if (letters.length == 0) {
            throw draft.deadEnd(variable);
        }
        byte[] echo =
                draft.shape.has(Shape.Option.ECHO) && !any && vocabulary.marks().isEmpty() && chance.oneIn(2)
                        ? draft.echoes.word()
                        : null;
        if (echo != null && role.sequence() != null && chance.oneIn(2)) {
            draft.settle(role, BigDecimal.valueOf(echo.length));
        } else {
            drawLength(letters, any);
        }
        int size = draft.numbers[role.slot()]
                .min(BigDecimal.valueOf(Integer.MAX_VALUE))
                .intValue();
        Text.requireRoom(size, draft.plan.structure());
        WordShape shape = any ? WordShape.UNIFORM : draft.shape.words();
        Optional<byte[]> corridor =
                shape == WordShape.MAZE && count > 1 ? WordShape.corridor(spelled++, size, letters) : Optional.empty();
        if (corridor.isPresent()) {
            return corridor.get();
        }
        byte[] word = shape.draw(size, letters, draft.motif, chance);
        if (echo != null) {
            overlay(echo, word, letters);
        }
        return word;
    }

    /** Only an even number of brackets can be balanced. */
    private void drawLength(byte[] letters, boolean any) throws DeadEnd {
        int mark = draft.solver.mark();
        length.draw(count, any);
        BigDecimal drawn = draft.numbers[role.slot()];
        if (drawn.longValue() % 2 == 1
                && draft.shape.size() != Size.SMALLEST
                && WordShape.hasBrackets(letters)
                && !chance.oneIn(4)) {
            draft.solver.undo(mark);
            draft.settle(role, drawn.subtract(BigDecimal.ONE));
        }
    }

    /** Makes the shorter of the two words a part of the longer, as far as this one's letters allow. */
    private void overlay(byte[] earlier, byte[] word, byte[] letters) {
        int shared = Math.min(earlier.length, word.length);
        int from = chance.between(0, earlier.length - shared);
        int to = chance.between(0, word.length - shared);
        for (int i = 0; i < shared; i++) {
            if (Arrays.binarySearch(letters, earlier[from + i]) >= 0) {
                word[to + i] = earlier[from + i];
            }
        }
    }

    /** In a maze or a large test, the first two marks often go to opposite corners. */
    private void mark(List<byte[]> words, long cells) throws DeadEnd {
        String marks = vocabulary.marks();
        if (cells < marks.length()) {
            throw draft.deadEnd(variable);
        }
        boolean inCorners =
                draft.shape.words() == WordShape.MAZE || (draft.shape.size().isLarge() && !chance.oneIn(3));
        for (int i = 0; i < marks.length(); ) {
            boolean isCorner = inCorners && i < 2;
            byte[] word = isCorner ? words.get(i * (words.size() - 1)) : chance.among(words);
            int place = isCorner ? i * (word.length - 1) : chance.below(word.length);
            if (marks.indexOf(word[place]) < 0) {
                word[place] = (byte) marks.charAt(i++);
            }
        }
    }
}
