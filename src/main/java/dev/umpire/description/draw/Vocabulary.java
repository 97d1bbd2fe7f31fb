package dev.umpire.description.draw;

import dev.umpire.description.structure.Rule;
import dev.umpire.description.structure.Structure;
import dev.umpire.description.structure.Variable;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * What all the rules on one word allow together.
 *
 * @param letters sorted, and without the marks
 * @param choices empty unless the word is one of a list
 */
record Vocabulary(String letters, String marks, List<String> choices) {
    static Vocabulary of(Variable word, Structure structure) {
        List<Rule.Letters> alphabets = structure.on(word, Rule.Letters.class);
        List<Rule.Choice> lists = structure.on(word, Rule.Choice.class);
        String marks = structure.on(word, Rule.Mark.class).stream()
                .map(mark -> String.valueOf(mark.letter()))
                .distinct()
                .collect(Collectors.joining());
        String letters = IntStream.rangeClosed('!', '~')
                .filter(letter -> marks.indexOf(letter) < 0
                        && alphabets.stream().allMatch(rule -> rule.letters().indexOf(letter) >= 0))
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        List<String> choices = lists.stream()
                .limit(1)
                .flatMap(list -> list.words().stream())
                .filter(choice -> marks.isEmpty()
                        && StringUtils.containsOnly(choice, letters)
                        && lists.stream().allMatch(list -> list.words().contains(choice)))
                .toList();
        // If no word of a list is left, no other may take its place.
        return new Vocabulary(lists.isEmpty() ? letters : "", marks, choices);
    }
}
