package dev.umpire.problemformat.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.jspecify.annotations.Nullable;

/** The entries of a zip as a tree, in which the package is found and its links are followed without touching a disk. */
final class ZipTree {
    private static final int MOST_HOPS = 40;

    /** A file if it has an entry, and otherwise a folder. */
    private static final class Node {
        private final @Nullable Node parent;
        private final SortedMap<String, Node> children = new TreeMap<>();
        private @Nullable ZipArchiveEntry entry;

        Node(@Nullable Node parent) {
            this.parent = parent;
        }
    }

    private final ZipReader zip;
    private final Findings findings;
    private final Node top = new Node(null);
    private final SortedMap<String, ZipArchiveEntry> files = new TreeMap<>();
    private long bytes;
    private int nodes;
    private int folders;
    private int hops;

    ZipTree(ZipReader zip, Findings findings) throws InvalidPackage, BadZip {
        this.zip = zip;
        this.findings = findings;
        long claimed = 0;
        for (ZipArchiveEntry entry : zip.entries()) {
            insert(entry);
            claimed += Math.min(entry.getSize(), PackageSource.MOST_BYTES + 1);
            if (claimed > PackageSource.MOST_BYTES || nodes > 4 * PackageSource.MOST_FILES) {
                throw new InvalidPackage(".", FileNames.TOO_LARGE);
            }
        }
    }

    private void insert(ZipArchiveEntry entry) throws InvalidPackage, BadZip {
        String path = zip.pathOf(entry).orElse(null);
        if (path == null) {
            return;
        }
        Node node = top;
        for (String name : ZipReader.namesIn(path)) {
            Node parent = node;
            nodes += parent.children.containsKey(name) ? 0 : 1;
            node = parent.children.computeIfAbsent(name, unused -> new Node(parent));
            if (node.entry != null) {
                break;
            }
        }
        if (node.entry != null || !node.children.isEmpty()) {
            throw new InvalidPackage(path, "The zip has this name twice, or a file inside a link. Zip it again.");
        }
        node.entry = entry;
    }

    /** Returns the package's files by their paths from its root. */
    SortedMap<String, ZipArchiveEntry> packageFiles() throws InvalidPackage, IOException {
        Node root = root();
        gather("", root, new HashSet<>(Set.of(root)));
        if (files.isEmpty()) {
            throw new InvalidPackage(".", "This zip holds no package. Zip the folder that has problem.yaml in it.");
        }
        return files;
    }

    /** Finds the shallowest folder with a package's settings file. Without one, the reader reports what is missing. */
    private Node root() throws InvalidPackage {
        List<Node> level = List.of(top);
        while (!level.isEmpty()) {
            List<Node> marked = level.stream()
                    .filter(node -> !Collections.disjoint(node.children.keySet(), FileNames.MARKS_OF_A_PACKAGE))
                    .toList();
            if (marked.size() > 1) {
                throw new InvalidPackage(".", "This zip holds " + marked.size() + " packages. Send one at a time.");
            }
            if (marked.size() == 1) {
                return marked.get(0);
            }
            level = level.stream().flatMap(node -> wrappersIn(node).stream()).toList();
        }
        List<Node> wrappers = wrappersIn(top);
        return wrappers.size() == 1 && wrappers.get(0).entry == null ? wrappers.get(0) : top;
    }

    /** The folder around a package may be called anything, such as "Week 1 (copy)". */
    private static List<Node> wrappersIn(Node folder) {
        return folder.children.entrySet().stream()
                .filter(child ->
                        !child.getKey().startsWith(".") && !child.getKey().equals("__MACOSX"))
                .map(Map.Entry::getValue)
                .toList();
    }

    private void gather(String folder, Node node, Set<Node> parents) throws InvalidPackage, IOException {
        for (Map.Entry<String, Node> child : node.children.entrySet()) {
            String path = FileNames.join(folder, child.getKey());
            hops = 0;
            Node target = FileNames.counts(path, findings) ? follow(path, child.getValue()) : null;
            if (target != null && target.entry != null) {
                files.put(path, target.entry);
                bytes += target.entry.getSize();
            } else if (target != null && parents.add(target)) {
                folders++;
                requireRoom(path);
                gather(path, target, parents);
                parents.remove(target);
            }
            requireRoom(path);
        }
    }

    private void requireRoom(String path) throws InvalidPackage {
        if (Math.max(files.size(), folders) > PackageSource.MOST_FILES
                || bytes > PackageSource.MOST_BYTES
                || path.length() > ZipReader.LONGEST_PATH) {
            throw new InvalidPackage(".", FileNames.TOO_LARGE);
        }
    }

    /** The file or folder that {@code node} stands for; null for a link to nothing. */
    private @Nullable Node follow(String path, Node node) throws InvalidPackage, IOException {
        if (node.entry == null || !node.entry.isUnixSymlink()) {
            return node;
        }
        String target;
        try (InputStream text = zip.read(node.entry)) {
            target = new String(text.readNBytes(ZipReader.LONGEST_PATH), UTF_8);
        }
        if (++hops > MOST_HOPS) {
            throw new InvalidPackage(path, "This link leads round in a circle. Put a copy in its place.");
        }
        Node place = requireNonNull(node.parent);
        for (String name : ZipReader.namesIn(target)) {
            if (target.startsWith("/") || (name.equals("..") && place.parent == null)) {
                throw new InvalidPackage(path, "This link leads out of the package. Put a copy in its place.");
            }
            Node next = name.equals("..") ? place.parent : place.children.get(name);
            if (next == null) {
                findings.add(FileNames.linkLeftOut(path, "nowhere"));
            }
            place = next == null ? null : follow(path, next);
            if (place == null) {
                return null;
            }
        }
        return place;
    }
}
