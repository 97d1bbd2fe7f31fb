package dev.umpire.problemformat;

import dev.umpire.problemformat.yaml.Yaml;

/** The version of the package format. */
public enum Format {
    LEGACY,
    /** The 2023-07 drafts, which have the folders of the later version and often the group files of the earlier. */
    DRAFT,
    CURRENT;

    public static Format read(Yaml version) {
        return switch (version.isPresent() ? version.text() : "legacy") {
            case "legacy", "legacy-icpc" -> LEGACY;
            case "2023-07-draft", "2023-07", "draft" -> DRAFT;
            case "2025-09", "2025-09-draft" -> CURRENT;
            default -> {
                version.report("must be legacy, 2023-07-draft or 2025-09, the versions that Umpire reads.");
                yield CURRENT;
            }
        };
    }
}
