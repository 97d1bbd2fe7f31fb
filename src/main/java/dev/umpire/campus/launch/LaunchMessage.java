package dev.umpire.campus.launch;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.account.identity.Vouched;
import dev.umpire.campus.call.IdTokens;
import dev.umpire.campus.platform.Lti;
import dev.umpire.campus.roster.LmsPerson;
import dev.umpire.platform.Refusal;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The claims of a launch. Whatever the LMS leaves out is null. */
public record LaunchMessage(
        @JsonProperty("sub") String subject,
        @Nullable String name,
        @JsonProperty("given_name") @Nullable String givenName,
        @JsonProperty("family_name") @Nullable String familyName,
        @Nullable String email,
        @JsonProperty(Lti.CLAIM + "version") @Nullable String version,
        @JsonProperty(Lti.CLAIM + "message_type") @Nullable String type,
        @JsonProperty(Lti.CLAIM + "deployment_id") @Nullable String deploymentId,
        @JsonProperty(Lti.CLAIM + "roles") @Nullable List<String> roles,
        @JsonProperty(Lti.CLAIM + "context") @Nullable Titled context,
        @JsonProperty(Lti.CLAIM + "resource_link") @Nullable Titled link,
        @JsonProperty(Lti.CLAIM + "custom") @Nullable Custom custom,
        @JsonProperty(Lti.CLAIM + "lis") @Nullable Lis lis,
        @JsonProperty(Lti.CLAIM + "ext") @Nullable Ext ext,

        @JsonProperty(Lti.SPEC + "lti-ags/claim/endpoint") @Nullable
        Grades grades,

        @JsonProperty(Lti.SPEC + "lti-nrps/claim/namesroleservice") @Nullable
        Members members,

        @JsonProperty(Lti.DEEP_LINKING_CLAIM + "deep_linking_settings") @Nullable
        Choosing choosing) {
    record Titled(
            @Nullable String id,
            @Nullable String title,
            @Nullable String label) {}

    /** An instructor can set these in the LMS, so none of them may say who somebody is. */
    record Custom(@Nullable String contest, @Nullable JsonNode sections) {}

    record Lis(@JsonProperty("person_sourcedid") @Nullable String studentId) {}

    /** Moodle's own claim. */
    record Ext(@JsonProperty("user_username") @Nullable String login) {}

    record Grades(
            @Nullable List<String> scope,
            @Nullable String lineitems,
            @Nullable String lineitem) {}

    record Members(
            @JsonProperty("context_memberships_url") @Nullable
            String url) {}

    record Choosing(
            @JsonProperty("deep_link_return_url") @Nullable String returnUrl,
            @JsonProperty("accept_types") @Nullable List<String> acceptTypes,
            @JsonProperty("accept_multiple") @Nullable Boolean acceptMultiple,
            @JsonProperty("accept_lineitem") @Nullable Boolean acceptLineItem,
            @Nullable JsonNode data) {}

    static LaunchMessage read(String claims) {
        return Lti.read(claims, LaunchMessage.class)
                .orElseThrow(() -> IdTokens.refusal("Its claims are not of the types that LTI describes"));
    }

    /** Refuses a message that is not one of the two kinds that Umpire takes, or that comes from no course. */
    void requireUsable() {
        if (!Lti.VERSION.equals(version)) {
            throw IdTokens.refusal(
                    "Its LTI version is " + Refusal.quote(Vouched.line(version)) + ", and not " + Lti.VERSION);
        }
        if (!(Lti.RESOURCE_LINK.equals(type) && link != null && link.id() != null)
                && !(Lti.DEEP_LINKING.equals(type) && choosing != null)) {
            throw IdTokens.refusal("It is neither a launch of a link nor a request to choose one");
        }
        if (context == null || context.id() == null || !IdTokens.isSubject(context.id())) {
            throw Refusal.forbidden("The LMS named no course. Open Umpire from within a course.");
        }
    }

    public boolean wantsChoice() {
        return Lti.DEEP_LINKING.equals(type);
    }

    String deployment() {
        return requireNonNullElse(deploymentId, "");
    }

    String contextId() {
        return requireNonNull(requireNonNull(context).id());
    }

    /** The title of the LMS's course, or else its short name. It may be empty. */
    public String courseTitle() {
        Titled course = requireNonNull(context);
        return Vouched.line(StringUtils.firstNonBlank(course.title(), course.label()));
    }

    /** The slug of the contest that the link opens, or an empty string. */
    String contest() {
        return custom == null ? "" : Vouched.line(custom.contest());
    }

    List<String> allRoles() {
        return requireNonNullElse(roles, List.of());
    }

    LmsPerson person() {
        return new LmsPerson(
                subject,
                LmsPerson.seatOf(allRoles()),
                LmsPerson.nameOf(name, givenName, familyName),
                requireNonNullElse(email, ""),
                ext == null ? "" : requireNonNullElse(ext.login(), ""),
                lis == null ? "" : requireNonNullElse(lis.studentId(), ""),
                custom == null ? null : LmsPerson.sectionsOf(custom.sections()));
    }
}
