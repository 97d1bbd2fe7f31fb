package dev.umpire.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.run.language.family.CodeText;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            public class A {} | A
            package p.q; import java.util.*; public final class Größe<T> extends B {} | Größe
            class Helper { public static class Inner {} } public record R(int x) {} | R
            /* public class Old { */ class B { char c = '{'; String s = "\\"} public class C {"; } public enum E {} | E
            @SuppressWarnings({"a"}) public abstract class D {} | D
            class Only { public class Inner {} } // public class Gone |
            public class Open { " |  Open
            """)
    void thePublicTypeIsFoundAtTheTopLevel(String source, String name) {
        assertThat(CodeText.publicJavaType(source)).isEqualTo(Optional.ofNullable(name));
    }
}
