package dev.umpire.campus.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.campus.call.IdTokens;
import dev.umpire.campus.link.CourseLink;
import dev.umpire.campus.platform.Lti;
import dev.umpire.campus.platform.Platform;
import dev.umpire.campus.platform.ServiceFailure;
import dev.umpire.campus.platform.Services;
import dev.umpire.course.Seat;
import dev.umpire.platform.Sql;
import jakarta.inject.Singleton;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the people of an LMS's course, by the Names and Role Provisioning Services. */
@Singleton
record RosterReader(Services services) {
    private record Container(
            @Nullable Identified context, @Nullable List<Entry> members) {}

    private record Identified(@Nullable String id) {}

    private record Entry(
            @JsonProperty("user_id") @Nullable String userId,
            @Nullable String status,
            @Nullable List<String> roles,
            @Nullable String name,
            @JsonProperty("given_name") @Nullable String givenName,
            @JsonProperty("family_name") @Nullable String familyName,
            @Nullable String email,
            @JsonProperty("ext_user_username") @Nullable String login,
            @JsonProperty("lis_person_sourcedid") @Nullable String studentId,
            @Nullable JsonNode message) {
        LmsPerson person() {
            boolean active = status == null || status.equalsIgnoreCase("Active");
            JsonNode launch = message == null
                    ? null
                    : message.path(0).path(Lti.CLAIM + "custom").get("sections");
            return new LmsPerson(
                    String.valueOf(userId),
                    active ? LmsPerson.seatOf(requireNonNullElse(roles, List.of())) : Seat.OUTSIDER,
                    LmsPerson.nameOf(name, givenName, familyName),
                    requireNonNullElse(email, ""),
                    requireNonNullElse(login, ""),
                    requireNonNullElse(studentId, ""),
                    LmsPerson.sectionsOf(launch));
        }
    }

    private static final Services.Service MEMBERS =
            new Services.Service(Lti.MEMBERS_SCOPE, "application/vnd.ims.lti-nrps.v2.membershipcontainer+json");

    /** Returns everybody who should have a seat, by subject. It fails unless the list is whole. */
    Map<String, LmsPerson> read(Platform platform, CourseLink link, String url) throws ServiceFailure {
        Map<String, LmsPerson> people = new LinkedHashMap<>();
        for (Container page : services.pages(platform, MEMBERS, url, Container.class)) {
            if (page.context() != null
                    && page.context().id() != null
                    && !link.contextId.equals(page.context().id())) {
                throw new ServiceFailure(ServiceFailure.Kind.REFUSED, "The LMS sent the roster of another course.");
            }
            if (page.members() == null || !page.members().stream().allMatch(RosterReader::isWhole)) {
                throw new ServiceFailure(
                        ServiceFailure.Kind.PASSING,
                        "The LMS sent a roster that lacks its members, their ids or their roles.");
            }
            page.members().stream()
                    .map(Entry::person)
                    .filter(person -> person.seat() != Seat.OUTSIDER)
                    .forEach(person -> people.merge(
                            person.subject(), person, BinaryOperator.maxBy(Comparator.comparing(LmsPerson::seat))));
        }
        return people;
    }

    private static boolean isWhole(@Nullable Entry entry) {
        return entry != null && entry.userId() != null && IdTokens.isSubject(entry.userId()) && entry.roles() != null;
    }

    /**
     * Adds sections from the roster of one link, since Canvas gives them nowhere else. That roster leaves out those who cannot
     * open the link, so it never decides who is enrolled.
     */
    void addSections(Platform platform, CourseLink link, String url, Map<String, LmsPerson> people) {
        String id = link.sectionsLink;
        if (id == null) {
            return;
        }
        try {
            read(platform, link, url + (url.contains("?") ? "&" : "?") + "rlid=" + URLEncoder.encode(id, UTF_8))
                    .forEach((subject, known) ->
                            people.computeIfPresent(subject, (same, person) -> person.inSections(known.sections())));
        } catch (ServiceFailure linkIsGone) {
            // The next launch names another link, and gives that student's sections in any case.
            Sql.executeAnywhere("update lms_links set sections_link = null where course_id = ?", link.courseId);
        }
    }
}
