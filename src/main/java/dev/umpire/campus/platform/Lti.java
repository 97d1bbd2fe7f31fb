package dev.umpire.campus.platform;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The names that LTI 1.3 fixes, our routes for it, and its JSON. */
public final class Lti {
    public static final String LOGIN = "/lti/login";
    public static final String LAUNCH = "/lti/launch";
    public static final String KEYS = "/lti/keys";
    public static final String REGISTER = "/lti/register";

    public static final String SPEC = "https://purl.imsglobal.org/spec/";
    public static final String CLAIM = SPEC + "lti/claim/";
    public static final String DEEP_LINKING_CLAIM = SPEC + "lti-dl/claim/";
    public static final String VERSION = "1.3.0";
    public static final String RESOURCE_LINK = "LtiResourceLinkRequest";
    public static final String DEEP_LINKING = "LtiDeepLinkingRequest";

    public static final String LINE_ITEM_SCOPE = SPEC + "lti-ags/scope/lineitem";
    public static final String LINE_ITEM_READ_SCOPE = LINE_ITEM_SCOPE + ".readonly";
    public static final String SCORE_SCOPE = SPEC + "lti-ags/scope/score";
    public static final String MEMBERS_SCOPE = SPEC + "lti-nrps/scope/contextmembership.readonly";

    /** PHP writes an empty object as an empty array. */
    private static final ObjectMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(
                    DeserializationFeature.ACCEPT_EMPTY_ARRAY_AS_NULL_OBJECT,
                    DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
            .build();

    private Lti() {}

    /** Empty if the text is not JSON of that shape. */
    public static <T> Optional<T> read(@Nullable String json, Class<T> type) {
        try {
            return Optional.ofNullable(JSON.readValue(requireNonNullElse(json, ""), type));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Leaves null fields out. */
    public static String write(Object value) {
        return Uncheck.get(() -> JSON.writeValueAsString(value));
    }
}
