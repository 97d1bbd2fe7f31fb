package dev.umpire.shrink.invent;

import dev.umpire.shrink.edit.Axis;
import dev.umpire.shrink.edit.Edit;
import dev.umpire.shrink.edit.Ladder;
import dev.umpire.shrink.edit.Lowering;
import dev.umpire.shrink.edit.Phrase;
import dev.umpire.shrink.edit.Removal;
import dev.umpire.shrink.infer.InputModel;
import dev.umpire.shrink.infer.Numerals;
import dev.umpire.shrink.infer.Traits;
import dev.umpire.shrink.layout.ParsedInput;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/** Changes an input a little, at random. */
public final class Variation {
    private final InputModel model;
    private final ParsedInput input;
    private final RandomGenerator random;
    private final UnaryOperator<BigDecimal> rounding;
    private final Draws draws;

    private Variation(InputModel model, ParsedInput input, RandomGenerator random, UnaryOperator<BigDecimal> rounding) {
        this.model = model;
        this.input = input;
        this.random = random;
        this.rounding = rounding;
        this.draws = new Draws(model, random);
    }

    /** Makes a few changes. */
    public static String of(InputModel model, String text, RandomGenerator random) {
        String changed = text;
        for (int change = random.nextInt(1, 4); change > 0; change--) {
            changed = once(model, changed, random, UnaryOperator.identity());
        }
        return changed;
    }

    /** Makes one change, which brings in no number but a plain one. */
    public static String plainOf(InputModel model, String text, RandomGenerator random) {
        return once(model, text, random, Ladder::floor);
    }

    private static String once(
            InputModel model, String text, RandomGenerator random, UnaryOperator<BigDecimal> rounding) {
        return model.read(text)
                .map(input -> new Variation(model, input, random, rounding).change())
                .filter(changed -> model.read(changed).isPresent())
                .orElse(text);
    }

    private String change() {
        List<Axis> axes = Axis.allOf(model, input);
        List<Integer> free = input.values()
                .filter(token -> model.isFreeNumber(input, token) || model.isWord(input, token))
                .boxed()
                .toList();
        int choice = random.nextInt(10);
        if (!axes.isEmpty() && (choice < 3 || free.isEmpty())) {
            Axis axis = draws.among(axes);
            BitSet place = new BitSet();
            place.set(random.nextInt(Math.max(1, axis.length())));
            return choice == 0 && axis.length() > 0
                    ? new Removal(model, input, axes)
                            .remove(axis, place, draws.among(Removal.waysFor(model, input, axis)))
                            .text()
                    : axis.doubled(input, place.nextSetBit(0));
        } else if (free.isEmpty()) {
            return input.text();
        }
        int token = draws.among(free);
        List<Integer> alike = free.stream()
                .filter(other -> input.field(other) == input.field(token))
                .toList();
        Optional<Phrase> phrase = model.isWord(input, token) ? Phrase.of(input.token(token)) : Optional.empty();
        if (phrase.isPresent() && choice > 3) {
            return new Edit(input).set(token, otherPhrase(phrase.get())).text();
        } else if (choice == 3) {
            return swapped(token, draws.among(alike));
        }
        return redrawn(Set.copyOf(choice == 4 ? alike : choice == 5 ? free : List.of(token)));
    }

    /** Removes or doubles an item, or gives a number the value of another, or a small one. */
    private String otherPhrase(Phrase phrase) {
        List<Long> numbers = phrase.numbers();
        if (!numbers.isEmpty() && draws.oneIn(2)) {
            long number = draws.oneIn(2) ? draws.among(numbers) + random.nextInt(-1, 2) : random.nextInt(-2, 10);
            return phrase.withNumber(
                    random.nextInt(numbers.size()),
                    rounding.apply(BigDecimal.valueOf(number)).longValue());
        }
        List<String> texts = draws.oneIn(3) ? phrase.longer() : phrase.shorter();
        return texts.isEmpty() ? phrase.text() : draws.among(texts);
    }

    /** Words of a grid swap two letters, and other values swap whole. */
    private String swapped(int one, int other) {
        StringBuilder first = new StringBuilder(input.token(one));
        StringBuilder second = one == other ? first : new StringBuilder(input.token(other));
        if (!model.isWord(input, one) || first.isEmpty() || first.length() != second.length()) {
            return new Edit(input)
                    .set(one, second.toString())
                    .set(other, first.toString())
                    .text();
        }
        int here = random.nextInt(first.length());
        int there = random.nextInt(second.length());
        char letter = first.charAt(here);
        first.setCharAt(here, second.charAt(there));
        second.setCharAt(there, letter);
        return new Edit(input)
                .set(one, first.toString())
                .set(other, second.toString())
                .text();
    }

    private String redrawn(Set<Integer> tokens) {
        Edit edit = new Edit(input);
        for (int token : input.values().toArray()) {
            int field = input.field(token);
            String text = input.token(token);
            if (model.traits().get(field) instanceof Traits.OfWords traits) {
                text = tokens.contains(token) ? otherWord(field, traits, text) : text;
                draws.note(text);
            } else if (Numerals.isNumber(text)) {
                BigDecimal number = new BigDecimal(text);
                if (tokens.contains(token)) {
                    number = rounding.apply(
                            draws.oneIn(3)
                                    ? number.add(BigDecimal.valueOf(random.nextInt(-2, 3)))
                                    : draws.number(field));
                    text = Numerals.write(
                            number, ((Traits.OfNumbers) model.traits().get(field)).fewestDecimals());
                }
                draws.note(field, number);
            }
            edit.set(token, text);
        }
        return edit.text();
    }

    /** Mostly a digit gives way to a digit and a letter to a letter, which keeps a time or a name well formed. */
    private String otherWord(int field, Traits.OfWords traits, String word) {
        if (traits.isChoice() || word.isEmpty() || draws.oneIn(5)) {
            return draws.word(field, word.length() + 2);
        }
        StringBuilder changed = new StringBuilder(word);
        for (int times = random.nextInt(1, 3); times > 0; times--) {
            int place = random.nextInt(word.length());
            char letter = draws.letter(field);
            for (int tries = 0; tries < 3 && Lowering.kindOf(letter) != Lowering.kindOf(word.charAt(place)); tries++) {
                letter = draws.letter(field);
            }
            if (traits.marks().indexOf(word.charAt(place)) < 0) {
                changed.setCharAt(place, letter);
            }
        }
        return changed.toString();
    }
}
