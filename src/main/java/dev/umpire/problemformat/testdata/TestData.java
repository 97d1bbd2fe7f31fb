package dev.umpire.problemformat.testdata;

import java.util.List;

/**
 * What a package has under {@code data/}.
 *
 * @param root the samples and the secret cases, which solutions are judged on
 * @param invalidInputs inputs that an input validator must reject
 * @param invalidOutputs cases whose {@code .out} the output validator must reject
 * @param validOutputs cases whose {@code .out} it must accept
 */
public record TestData(
        TestGroup root, List<TestCase> invalidInputs, List<TestCase> invalidOutputs, List<TestCase> validOutputs) {
    public static final String SAMPLE = "sample";
    public static final String SECRET = "secret";

    public TestData with(TestGroup otherRoot) {
        return new TestData(otherRoot, invalidInputs, invalidOutputs, validOutputs);
    }

    public boolean hasSecretCases() {
        return !casesIn(SECRET).isEmpty();
    }

    public List<TestCase> casesIn(String group) {
        return root.group(group).stream().flatMap(TestGroup::cases).toList();
    }
}
