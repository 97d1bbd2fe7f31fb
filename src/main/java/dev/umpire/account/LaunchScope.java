package dev.umpire.account;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * How far a session or token reaches that stems from an LMS's launch.
 *
 * @param courses the ids of the only courses in which it may be staff
 */
public record LaunchScope(long platformId, List<Long> courses) {
    public LaunchScope with(Collection<Long> more) {
        return new LaunchScope(
                platformId,
                Stream.concat(courses.stream(), more.stream()).distinct().toList());
    }
}
