package dev.umpire.platform;

import org.apache.commons.lang3.EnumUtils;

/** What a node does, by {@code UMPIRE_ROLE}. */
public enum NodeRole {
    ALL,
    /** Serves requests, and takes no jobs. */
    WEB,
    /** Takes jobs, and serves only its health and metrics. */
    WORKER;

    public static NodeRole from(Environment environment) {
        String value = environment.text("UMPIRE_ROLE").orElse("all").strip();
        NodeRole role = EnumUtils.getEnumIgnoreCase(NodeRole.class, value);
        if (role == null) {
            throw CannotStart.badSetting("UMPIRE_ROLE must be all, web or worker, not '" + value + "'.");
        }
        if (role != ALL && environment.text("UMPIRE_DB_URL").isEmpty()) {
            throw CannotStart.badSetting(
                    "UMPIRE_ROLE=" + value
                            + " needs other nodes, which cannot reach a private database. Set UMPIRE_DB_URL to one that they share.");
        }
        return role;
    }
}
