package dev.umpire.problemformat;

import java.util.List;
import java.util.stream.Collectors;

/** A package that cannot be used, with all that is wrong with it. */
public final class InvalidPackage extends Exception {
    private static final long serialVersionUID = 1;

    private final transient List<Finding> findings;

    public InvalidPackage(List<Finding> findings) {
        super(findings.stream().map(Finding::toString).collect(Collectors.joining("\n")));
        this.findings = findings;
    }

    public InvalidPackage(String path, String message) {
        this(List.of(Finding.error(Findings.printable(path), message)));
    }

    public List<Finding> findings() {
        return findings;
    }
}
