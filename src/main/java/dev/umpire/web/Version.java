package dev.umpire.web;

import static java.util.Objects.requireNonNull;

import dev.umpire.account.Profile;
import dev.umpire.campus.platform.Platforms;
import dev.umpire.contest.Concessions;
import dev.umpire.contest.ContestView;
import dev.umpire.course.CourseView;
import dev.umpire.course.roster.StudentView;
import io.quarkus.qute.TemplateExtension;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A short digest of what a page shows, by which the server can later tell whether that is still so. */
public record Version(String text) {
    /** The version of an extension or adjustment that does not exist. */
    public static final Version NONE = new Version("none");

    private static final int BYTES = 6;

    /** Digests the {@code toString} of each value. */
    public static Version ofValues(@Nullable Object... values) {
        String joined = Stream.of(values).map(String::valueOf).collect(Collectors.joining("\0"));
        return new Version(Base64.encodeBase64URLSafeString(Arrays.copyOf(DigestUtils.sha256(joined), BYTES)));
    }

    @TemplateExtension(matchName = "version")
    public static Version of(CourseView course) {
        return ofValues(course.title(), course.timeZone(), course.slipDays(), course.categories());
    }

    @TemplateExtension(matchName = "version")
    public static Version of(StudentView student) {
        return ofValues(student.name(), student.email(), student.studentId(), student.section());
    }

    @TemplateExtension(matchName = "version")
    public static Version of(Profile user) {
        return ofValues(user.role());
    }

    @TemplateExtension(matchName = "version")
    public static Version of(Platforms.PlatformView lms) {
        return ofValues(
                lms.issuer(),
                lms.clientId(),
                lms.deploymentIds(),
                lms.authorizationUrl(),
                lms.tokenUrl(),
                lms.keysUrl(),
                lms.origins());
    }

    /** The version of a contest's settings, which the API gives only to staff. */
    @TemplateExtension(matchName = "settingsVersion")
    public static Version of(ContestView contest) {
        return new Version(requireNonNull(contest.version()));
    }

    @TemplateExtension(matchName = "version")
    public static Version of(Concessions.ExtensionView extension) {
        return ofValues(extension.username(), extension.startsAt(), extension.endsAt(), extension.timeFactor());
    }

    public static Version of(Concessions.AdjustmentView adjustment) {
        return ofValues(adjustment.username(), adjustment.points(), adjustment.attempts());
    }

    @TemplateExtension
    static Version versionOfExtensions(List<Concessions.ExtensionView> shown) {
        return anyOf(shown.stream().map(Version::of));
    }

    @TemplateExtension
    static Version versionOfAdjustments(List<Concessions.AdjustmentView> shown) {
        return anyOf(shown.stream().map(Version::of));
    }

    /** Joins the versions of a list's rows, for a form that may replace any of them or add one. */
    private static Version anyOf(Stream<Version> rows) {
        return new Version(
                Stream.concat(Stream.of(NONE), rows).map(Version::text).collect(Collectors.joining(" ")));
    }
}
