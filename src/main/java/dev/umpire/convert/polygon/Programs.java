package dev.umpire.convert.polygon;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.convert.CannotConvert;
import dev.umpire.convert.PackageWriter;
import dev.umpire.convert.Scripts;
import dev.umpire.judge.Bytes;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.checker.CheckerKeys;
import dev.umpire.problemformat.checker.Conventions;
import dev.umpire.problemformat.yaml.UmpireYaml;
import dev.umpire.run.language.Languages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Writes the checker, the interactor, the validators and the solutions. */
record Programs(PolygonExport export, PackageWriter target) {
    private static final String MAY_BE_SLOW = "accepted_or_too_slow";

    /** The folder under {@code submissions/} for each of Polygon's tags. */
    private static final Map<String, String> FOLDERS = Map.of(
            "main", "accepted",
            "accepted", "accepted",
            "wrong-answer", "wrong_answer",
            "presentation-error", "wrong_answer",
            "time-limit-exceeded", "time_limit_exceeded",
            "memory-limit-exceeded", "run_time_error",
            "time-limit-exceeded-or-memory-limit-exceeded", "brute_force",
            "time-limit-exceeded-or-accepted", MAY_BE_SLOW,
            "rejected", "rejected");

    /** Polygon's names for languages, where they are not our codes. */
    private static final Map<String, String> CODES = Map.of("python", "python3", "pas", "pascal", "js", "javascript");

    private static final Pattern PARTIAL_POINTS = Pattern.compile("\\b(quitp|_pc)\\s*\\(");

    /** Whether the checker or the interactor may give a test some of its points. */
    boolean givesPartialPoints() throws IOException, CannotConvert {
        for (String role : List.of(CheckerKeys.CHECKER, CheckerKeys.INTERACTOR)) {
            Optional<Xml> source = export.problem().first("assets/" + role + "/source");
            if (source.isPresent()
                    && PARTIAL_POINTS
                            .matcher(textOf(source.get().attribute("path")))
                            .find()) {
                return true;
            }
        }
        return false;
    }

    void write() throws IOException, CannotConvert {
        writeJudges();
        for (Xml validator : validators()) {
            writeValidator(validator);
        }
        writeGraders();
        for (Xml solution : export.problem().all("assets/solutions/solution")) {
            writeSolution(solution);
        }
        Optional<String> header = resources()
                .filter(path -> path.endsWith("/" + Conventions.HEADER))
                .findFirst();
        if (header.isPresent()) {
            target.copy(export.file(header.get()), Conventions.HEADER);
        }
    }

    /** Old exports have one validator, without the list around it. */
    private List<Xml> validators() {
        List<Xml> sources = new ArrayList<>(export.problem().all("assets/validators/validator/source"));
        sources.addAll(export.problem().all("assets/validator/source"));
        return sources;
    }

    private void writeJudges() throws IOException, CannotConvert {
        boolean inPercent = export.problem()
                .attribute("judging", "treat-points-from-checker-as-percent")
                .equals("true");
        Map<String, String> keys = new LinkedHashMap<>();
        for (String role : List.of(CheckerKeys.INTERACTOR, CheckerKeys.CHECKER)) {
            Optional<Xml> source = export.problem().first("assets/" + role + "/source");
            if (source.isPresent()) {
                String path = source.get().attribute("path");
                if (!runsHere(source.get())) {
                    export.warn(path, "The " + role + " is in a language that Umpire does not run. Rewrite it.");
                }
                keys.put(role, "testlib " + place(path, role, false) + (inPercent ? " out of 100" : ""));
            }
        }
        target.yaml(UmpireYaml.PATH, keys);
    }

    /** Umpire knows a validator that includes testlib.h. Any other gets scripts that turn its 0 into 42. */
    private void writeValidator(Xml source) throws IOException, CannotConvert {
        String path = source.attribute("path");
        if (!runsHere(source)) {
            export.warn(path, "This validator is left out, since Umpire does not run its language.");
        } else if (textOf(path).contains("\"" + Conventions.HEADER + "\"")) {
            place(path, "input_validators", false);
        } else {
            String folder = "input_validators/" + FilenameUtils.getBaseName(path);
            String program = placeWhole(path, folder + "/program");
            Scripts.of(target.root().resolve(program)).write(target, folder, true);
        }
    }

    /** A grader is a resource that is compiled with every solution of some language. */
    private void writeGraders() throws IOException, CannotConvert {
        for (Xml resource : export.problem().all("files/resources/file")) {
            if (resource.all("assets/asset").stream()
                    .anyMatch(asset -> asset.attribute("name").equals("solution"))) {
                String path = resource.attribute("path");
                for (String type : StringUtils.split(resource.attribute("for-types"), ";, ")) {
                    String named = type.replaceFirst("[^a-z].*", "");
                    String language = CODES.getOrDefault(named, named);
                    if (Languages.ofCode(language).isPresent()) {
                        target.copy(export.file(path), "include/" + language + "/" + FilenameUtils.getName(path));
                    }
                }
            }
        }
    }

    private void writeSolution(Xml solution) throws IOException, CannotConvert {
        String tag = solution.attribute("tag");
        String path = solution.attribute("source", "path");
        String folder = FOLDERS.get(tag);
        if (folder == null) {
            export.files().findings().info(path, "This is left out, since its tag is '" + tag + "'.");
        } else if (!export.files().isFile(path)) {
            export.warn(path, "This solution is not in the export.");
        } else if (isPython2(solution.attribute("source", "type"))) {
            export.warn(path, "This is left out, since Umpire does not run Python 2.");
        } else {
            boolean needsPyPy = tag.equals("accepted")
                    && solution.attribute("source", "type").contains("pypy");
            if (needsPyPy || folder.equals(MAY_BE_SLOW)) {
                folder = MAY_BE_SLOW;
                target.text(
                        "submissions/submissions.yaml",
                        MAY_BE_SLOW + ":\n  permitted: [AC, TLE]\n  use_for_time_limit: false\n");
            }
            place(path, "submissions/" + folder, true);
        }
    }

    private static boolean runsHere(Xml source) {
        return Languages.ofFile(source.attribute("path")).isPresent() && !isPython2(source.attribute("type"));
    }

    private static boolean isPython2(String type) {
        return type.matches("python\\.(pypy)?2.*");
    }

    /** Puts a program into a folder, as one file unless it needs resources. Returns its path. */
    private String place(String path, String folder, boolean needsOwnHeader) throws IOException, CannotConvert {
        boolean isAlone = resourcesOf(path).stream()
                .allMatch(resource -> !needsOwnHeader && resource.endsWith("/" + Conventions.HEADER));
        if (!isAlone) {
            return placeWhole(path, folder + "/" + FilenameUtils.getBaseName(path));
        }
        String placed = folder + "/" + FilenameUtils.getName(path);
        target.copy(export.file(path), placed);
        return placed;
    }

    /** Makes a folder of the program and the resources that it needs, and returns the folder's path. */
    String placeWhole(String path, String folder) throws IOException, CannotConvert {
        target.copy(
                export.file(path), folder + "/" + (path.endsWith(".py") ? "__main__.py" : FilenameUtils.getName(path)));
        for (String resource : resourcesOf(path)) {
            target.copy(export.file(resource), folder + "/" + FilenameUtils.getName(resource));
        }
        return folder;
    }

    private Stream<String> resources() {
        return export.problem().all("files/resources/file").stream()
                .filter(resource -> resource.all("assets/asset").stream()
                        .noneMatch(asset -> asset.attribute("name").equals("solution")))
                .map(resource -> resource.attribute("path"))
                .filter(export.files()::isFile);
    }

    /** The resources that the program includes or imports, directly or through another. */
    private List<String> resourcesOf(String program) throws IOException, CannotConvert {
        List<String> needed = new ArrayList<>(List.of(program));
        for (int i = 0; i < needed.size(); i++) {
            String user = needed.get(i);
            String text = textOf(user);
            resources()
                    .filter(resource -> !needed.contains(resource) && uses(user, text, resource))
                    .toList()
                    .forEach(needed::add);
        }
        return needed.subList(1, needed.size());
    }

    private static boolean uses(String user, String text, String resource) {
        String ending = FilenameUtils.getExtension(resource);
        if (ending.equals("pas")) {
            return user.matches(".*\\.(pas|dpr)")
                    && Pattern.compile("(?i)\\buses\\s[^;]*\\b" + Pattern.quote(FilenameUtils.getBaseName(resource))
                                    + "\\b")
                            .matcher(text)
                            .find();
        }
        if (ending.equals("py") || ending.equals("java")) {
            return user.endsWith("." + ending)
                    && Pattern.compile("\\b" + Pattern.quote(FilenameUtils.getBaseName(resource)) + "\\b")
                            .matcher(text)
                            .find();
        }
        return text.contains("\"" + FilenameUtils.getName(resource) + "\"");
    }

    private String textOf(String path) throws IOException, CannotConvert {
        return Bytes.of(export.file(path)).decoded().head(PackageFiles.TEXT_LIMIT, ISO_8859_1);
    }
}
