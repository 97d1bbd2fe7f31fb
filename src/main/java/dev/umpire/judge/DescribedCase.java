package dev.umpire.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.description.generate.Answers;
import dev.umpire.description.generate.Input;
import dev.umpire.description.generate.Purpose;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.locks.Lock;

/**
 * Makes one case from a description. It is the one place where a description meets programs: the author's own validators
 * may refuse an input, and the reference's answers decide whether to draw more.
 */
record DescribedCase(CaseMaker maker, Part part, Generator.Described generator, SplittableRandom seeds) {
    private static final int DRAWS_FOR_A_VALIDATOR = 20;
    private static final int DRAWS_FOR_OTHER_ANSWERS = 8;

    /** Longer answers are not all alike, or not worth reading to find out. */
    private static final int LONGEST_ANSWER_BYTES = 1 << 20;

    /** An input, whose case has files in the maker's folder only until the next is made. */
    private record Made(Input input, TestCase testCase, List<String> lines) {}

    TestCase make() throws ProblemFault, IOException, InterruptedException {
        Lock lock;
        try {
            lock = generator.description().generator().lockFor(generator.purpose());
        } catch (InvalidDescription e) {
            throw new ProblemFault(e);
        }
        lock.lockInterruptibly();
        try {
            return choose();
        } finally {
            lock.unlock();
        }
    }

    private TestCase choose() throws ProblemFault, IOException, InterruptedException {
        Made first = draw(generator);
        if (generator.purpose() == Purpose.DRILL
                || maker.programs().problem().type().interactive()) {
            return first.testCase();
        }
        if (first.input().testCount() > 1) {
            return withVariedAnswers(first);
        }
        return generator.purpose() == Purpose.GRADED ? withAnyAnswer(first) : first.testCase();
    }

    /** Leaves the input in the maker's folder. */
    Input validInput(Generator.Described from) throws ProblemFault, IOException, InterruptedException {
        for (int drawn = 1; ; drawn++) {
            Input input = CaseMaker.generate(from, seeds.nextLong());
            Optional<String> objection = objectionTo(input);
            if (objection.isEmpty()) {
                return input;
            } else if (drawn == DRAWS_FOR_A_VALIDATOR) {
                throw new ProblemFault(
                        generator.path(),
                        "None of " + drawn
                                + " inputs from the description is valid. Add the missing rule to 'where', or give"
                                + " the part a generator. For the last, " + objection.get());
            }
        }
    }

    private Optional<String> objectionTo(Input input) throws ProblemFault, IOException, InterruptedException {
        Bytes text = input::open;
        return maker.objectionTo(text.saveAs(maker.inputFile()), part);
    }

    /** A tiny input of updates and queries may have no query, and so no answer that a student could send. */
    private Made draw(Generator.Described from) throws ProblemFault, IOException, InterruptedException {
        for (int drawn = 1; drawn < DRAWS_FOR_A_VALIDATOR; drawn++) {
            Input input = validInput(from);
            Optional<Path> answer = maker.answerIfAny(maker.inputFile(), part.arguments());
            if (answer.isPresent()) {
                return made(input, answer.get());
            }
        }
        return made(validInput(from), maker.answer(maker.inputFile(), part.arguments()));
    }

    private Made made(Input input, Path answer) throws IOException {
        List<String> lines = Files.size(answer) > LONGEST_ANSWER_BYTES
                ? List.of()
                : Files.readString(answer, ISO_8859_1).lines().toList();
        return new Made(input, part.caseOf(maker.inputFile(), answer), lines);
    }

    /** The reference is run again on the final input, since its answers to the tests need not be independent. */
    private TestCase withVariedAnswers(Made first) throws ProblemFault, IOException, InterruptedException {
        Answers answers = Answers.of(first.input(), first.lines()).orElse(null);
        if (answers == null || !answers.isLopsided()) {
            return first.testCase();
        }
        Generator.Described spares =
                generator.purpose() == Purpose.SAMPLE ? generator : generator.with(Purpose.SPARE, 0);
        for (int drawn = 0; drawn < DRAWS_FOR_OTHER_ANSWERS && answers.isLopsided(); drawn++) {
            Made spare = draw(spares);
            answers = Answers.of(spare.input(), spare.lines())
                    .map(answers::improvedBy)
                    .orElse(answers);
        }
        return again(answers.input(), first.input());
    }

    /** Makes the case of an earlier input, or of the fallback if a validator refuses it. */
    private TestCase again(Input wanted, Input fallback) throws ProblemFault, IOException, InterruptedException {
        if (objectionTo(wanted).isPresent()) {
            Bytes text = fallback::open;
            text.saveAs(maker.inputFile());
        }
        return part.caseOf(maker.inputFile(), maker.answer(maker.inputFile(), part.arguments()));
    }

    /**
     * A plain answer, such as NO, may be what nearly every input has. So inputs are drawn until one has another. That one is
     * taken if it was slow to turn up, and nearly always if it cannot be guessed.
     */
    private TestCase withAnyAnswer(Made first) throws ProblemFault, IOException, InterruptedException {
        Optional<String> plain = Answers.plainIn(first.lines());
        if (plain.isEmpty()) {
            return first.testCase();
        }
        Made other = first;
        int drawn = 0;
        for (; drawn < DRAWS_FOR_OTHER_ANSWERS && Answers.plainIn(other.lines()).equals(plain); drawn++) {
            other = draw(generator);
        }
        Optional<String> second = Answers.plainIn(other.lines());
        boolean keepsFirst = !second.equals(plain)
                && drawn <= 2
                && Math.floorMod(seeds.nextLong(), second.isPresent() ? 2 : 16) == 0;
        return keepsFirst ? again(first.input(), first.input()) : other.testCase();
    }
}
