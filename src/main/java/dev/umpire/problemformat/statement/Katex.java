package dev.umpire.problemformat.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.roastedroot.quickjs4j.core.Engine;
import io.roastedroot.quickjs4j.core.Runner;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.commons.io.IOUtils;
import run.endive.runtime.ByteArrayMemory;
import run.endive.wasm.types.MemoryLimits;

/** Runs the parser of the very KaTeX that browsers get, in a JavaScript engine that reaches nothing outside itself. */
public final class Katex {
    private static final int TIMEOUT_MILLIS = 120_000;

    /** The engine's memory limit, in pages of 64 KiB. */
    private static final int MOST_PAGES = 512;

    /** Prints KaTeX's complaint about each formula, or an empty string, as JSON in plain ASCII. */
    private static final String SCRIPT = """
            const module = {}, exports = {};
            %s
            ;const complaints = %s.map(([tex, displayMode]) => {
              try {
                module.exports.__parse(tex, { displayMode, strict: false });
                return "";
              } catch (e) {
                return e.rawMessage ?? String(e);
              }
            });
            console.log(JSON.stringify(complaints).replace(/[^ -~]/g, "?"));
            """;

    /** A formula that would show in red, and KaTeX's reason. */
    public record Rejection(Formula formula, String reason) {}

    /** The formulas took more time, memory or stack than the engine has. */
    public static final class TooComplex extends Exception {
        private static final long serialVersionUID = 1;

        TooComplex(Throwable cause) {
            super(cause);
        }
    }

    private Katex() {}

    public static List<Rejection> rejections(List<Formula> formulas) throws IOException, TooComplex {
        if (formulas.isEmpty()) {
            return List.of();
        }
        ObjectMapper json = new ObjectMapper();
        String arguments = json.writeValueAsString(formulas.stream()
                .map(formula -> json.createArrayNode().add(formula.tex()).add(formula.display()))
                .toList());
        String[] complaints = json.readValue(run(SCRIPT.formatted(source(), arguments)), String[].class);
        List<Rejection> rejections = new ArrayList<>();
        for (int i = 0; i < complaints.length; i++) {
            if (!complaints[i].isEmpty()) {
                rejections.add(new Rejection(formulas.get(i), complaints[i]));
            }
        }
        return rejections;
    }

    private static String run(String script) throws TooComplex {
        Engine engine = Engine.builder()
                .withMemoryFactory(limits -> new ByteArrayMemory(new MemoryLimits(limits.initialPages(), MOST_PAGES)))
                .build();
        try (Runner runner = Runner.builder()
                .withEngine(engine)
                .withTimeoutMs(TIMEOUT_MILLIS)
                .build()) {
            runner.compileAndExec(script);
            return runner.stdout();
        } catch (RuntimeException e) {
            throw new TooComplex(e);
        }
    }

    private static String source() throws IOException {
        Properties webjar = new Properties();
        webjar.load(new StringReader(resource("META-INF/maven/org.webjars.npm/katex/pom.properties")));
        return resource("META-INF/resources/webjars/katex/" + webjar.getProperty("version") + "/dist/katex.min.js");
    }

    private static String resource(String name) throws IOException {
        return IOUtils.resourceToString(name, UTF_8, Katex.class.getClassLoader());
    }
}
