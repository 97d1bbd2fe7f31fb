package dev.umpire.judge.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Picks the files of one program. Each is read only once the limits are known to leave room for it. */
final class Selection {
    /** A file or a folder with a doubtful name, and the files at or under it. */
    private record Group(String path, Litter.Doubt doubt, List<SourceFile> files) {
        String name() {
            return path.substring(path.lastIndexOf('/') + 1);
        }

        String inside(SourceFile file) {
            return file.path().substring(Math.min(path.length() + 1, file.path().length()));
        }
    }

    private static final Pattern TEST_LIBRARY =
            Pattern.compile("(?im)^[ \t]{0,40}(# ?include|import|from|using|require)\\b"
                    + ".{0,80}?\\b(junit|testng|kotlin\\.test|kotest|pytest|unittest|gtest|catch2?|doctest\\.h|cunit|nunit|xunit"
                    + "|UnitTesting|minitest|rspec|hspec)\\b");

    private static final Pattern PACKAGE = Pattern.compile("(?m)^(?:package|namespace|module) +([\\w.]{1,200})");

    /** These bound the work on doubtful files, which count against no limit. */
    private static final int HEAD_BYTES = 8 << 10;

    private static final int MOST_HEADS = 400;
    private static final int HEADS_OF_A_FOLDER = 5;
    private static final int MOST_ROUNDS = 10;

    private final Litter litter;
    private final Predicate<String> isSource;
    private final Predicate<String> isText;
    private final SortedMap<String, Group> doubtful = new TreeMap<>();
    private final SortedMap<String, SourceFile> sure = new TreeMap<>();
    private final SortedMap<String, SourceFile> kept = new TreeMap<>();
    private final Map<String, String> heads = new HashMap<>();
    private final Mentions mentions = new Mentions();

    /**
     * Sorts the files by their names alone. If all sources are doubtful, as in a folder called {@code build}, the least
     * doubtful are the program.
     *
     * @param isText holds for the names of sources and of headers
     */
    Selection(Litter litter, Predicate<String> isSource, Predicate<String> isText) {
        this.litter = litter;
        this.isSource = isSource;
        this.isText = isText;
        litter.rest().forEach(file -> sort(file, 0));
        Comparator<Group> order = Comparator.comparing(Group::doubt)
                .thenComparingInt(group -> StringUtils.countMatches(group.path(), '/'));
        for (List<Group> groups = withSources(); sources().isEmpty() && !groups.isEmpty(); groups = withSources()) {
            Group best = Collections.min(groups, order);
            groups.stream().filter(group -> order.compare(group, best) == 0).forEach(this::admit);
        }
    }

    /** Puts the file with the first doubtful name of its path, from that index on. */
    private void sort(SourceFile file, int from) {
        String path = file.path();
        for (int start = from; start < path.length(); ) {
            int slash = path.indexOf('/', start);
            String part = slash < 0 ? path : path.substring(0, slash);
            Optional<Litter.Doubt> doubt = litter.doubtAbout(part, slash >= 0);
            if (doubt.isPresent()) {
                doubtful.computeIfAbsent(part, unused -> new Group(part, doubt.get(), new ArrayList<>()))
                        .files()
                        .add(file);
                return;
            }
            start = part.length() + 1;
        }
        sure.put(path, file);
    }

    private void admit(Group group) {
        doubtful.remove(group.path());
        group.files().forEach(file -> sort(file, group.path().length() + 1));
    }

    private List<Group> withSources() {
        return doubtful.values().stream()
                .filter(group -> group.files().stream().anyMatch(file -> isSource.test(file.name())))
                .toList();
    }

    /** The sources that are known so far to be part of the program. */
    List<SourceFile> sources() {
        return sure.values().stream().filter(file -> isSource.test(file.name())).toList();
    }

    Mentions mentions() {
        return mentions;
    }

    /** Reads the sources and headers, then what is doubtful but needed, and last the files that all those name. */
    List<SourceFile> read(long codeLimit) throws BadSource, IOException {
        for (int round = 0; round == 0 || (round < MOST_ROUNDS && admitWhatIsNeeded()); round++) {
            for (SourceFile file : keep(sure.values().stream().filter(one -> isText.test(one.name())), codeLimit)) {
                mentions.addFrom(file.contents().decoded().text());
            }
        }
        requireNoLink();
        Stream<SourceFile> others = litter.rest().stream().filter(file -> !isText.test(file.name()));
        keep(others.filter(file -> sure.containsKey(file.path()) && mentions.quotes(file)), codeLimit);
        return List.copyOf(kept.values());
    }

    private List<SourceFile> keep(Stream<SourceFile> wanted, long codeLimit) throws BadSource, IOException {
        List<SourceFile> more =
                wanted.filter(file -> !kept.containsKey(file.path())).toList();
        ProgramFiles.requireRoom(
                Stream.concat(kept.values().stream(), more.stream()).toList(), codeLimit);
        List<SourceFile> read = new ArrayList<>();
        for (SourceFile file : more) {
            if (file.isLink()) {
                throw linkRefusal(file);
            }
            read.add(file.loaded());
        }
        read.forEach(file -> kept.put(file.path(), file));
        return read;
    }

    /** A link in a doubtful folder, such as a virtual environment, does no harm. Neither does one to a document. */
    void requireNoLink() throws BadSource {
        Optional<SourceFile> link = sure.values().stream()
                .filter(file -> file.isLink() && !Litter.isProse(file.name()))
                .findFirst();
        if (link.isPresent()) {
            throw linkRefusal(link.get());
        }
    }

    private static BadSource linkRefusal(SourceFile link) {
        return new BadSource(link.path() + " is a link. Put a copy in its place, or leave it out.");
    }

    private boolean admitWhatIsNeeded() throws IOException {
        Set<String> names = kept.values().stream().map(SourceFile::name).collect(Collectors.toSet());
        List<Group> needed = new ArrayList<>();
        for (Group group : doubtful.values()) {
            if (isNeeded(group, names)) {
                needed.add(group);
            }
        }
        needed.forEach(this::admit);
        return !needed.isEmpty();
    }

    private boolean isNeeded(Group group, Set<String> keptNames) throws IOException {
        List<SourceFile> texts =
                group.files().stream().filter(file -> isText.test(file.name())).toList();
        return switch (group.doubt()) {
            case TOOL_FILE -> mentions.imports(StringUtils.substringBeforeLast(group.name(), "."));
            case TEST_FILE -> texts.isEmpty() ? mentions.quotes(group.files().get(0)) : !usesTestLibrary(texts);
            case OUTPUT_FOLDER, SIDE_FOLDER ->
                texts.stream().anyMatch(file -> mentions.importsThrough(group.name(), group.inside(file)))
                        || holdsOwnCode(
                                group,
                                texts.stream()
                                        .filter(file -> !keptNames.contains(file.name()))
                                        .toList());
        };
    }

    /** Whether a folder belongs to the program, given those of its sources that are no copies of others. */
    private boolean holdsOwnCode(Group folder, List<SourceFile> texts) throws IOException {
        // Rust, OCaml, Ruby and Node keep their entry points in bin.
        boolean isAmongSources = folder.doubt() == Litter.Doubt.OUTPUT_FOLDER
                && (folder.name().equals("bin") || ("/" + folder.path()).contains("/src/"))
                && texts.stream().anyMatch(file -> !folder.inside(file).contains("/"));
        if (texts.isEmpty() || usesTestLibrary(texts)) {
            return false;
        }
        Matcher declared = PACKAGE.matcher(headOf(texts.get(0)));
        return isAmongSources
                || mentions.imports(folder.name())
                || (declared.find() && ("." + declared.group(1) + ".").contains("." + folder.name() + "."));
    }

    private boolean usesTestLibrary(List<SourceFile> files) throws IOException {
        for (SourceFile file : files.subList(0, Math.min(files.size(), HEADS_OF_A_FOLDER))) {
            if (TEST_LIBRARY.matcher(headOf(file)).find()) {
                return true;
            }
        }
        return false;
    }

    private String headOf(SourceFile file) throws IOException {
        if (!heads.containsKey(file.path()) && heads.size() < MOST_HEADS && !file.isLink()) {
            heads.put(file.path(), file.contents().decoded().head(HEAD_BYTES, UTF_8));
        }
        return heads.getOrDefault(file.path(), "");
    }
}
