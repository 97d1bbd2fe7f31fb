package dev.umpire.problem.pool;

/** Names the pool of one part of one revision. */
public record PoolId(long revisionId, String part) {
    /** Reads {@link #key()}, ignoring any further fields. */
    static PoolId fromKey(String key) {
        String[] fields = key.split("/", -1);
        return new PoolId(Long.parseLong(fields[0]), fields[1]);
    }

    public String key() {
        return revisionId + "/" + part;
    }
}
