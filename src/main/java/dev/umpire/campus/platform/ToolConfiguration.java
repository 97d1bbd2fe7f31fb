package dev.umpire.campus.platform;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** How Umpire describes itself to an LMS, given its own origin. */
public record ToolConfiguration(String origin) {
    private static final List<String> SCOPES =
            List.of(Lti.LINE_ITEM_SCOPE, Lti.LINE_ITEM_READ_SCOPE, Lti.SCORE_SCOPE, Lti.MEMBERS_SCOPE);

    private static final String TITLE = "Umpire";
    private static final String DESCRIPTION = "Algorithm problems, judged at once, with an input for each student.";

    /** Canvas fills this in with a student's sections. */
    private static final String SECTIONS = "$com.instructure.User.sectionNames";

    private static final List<String> CHOOSING_PLACEMENTS = List.of("assignment_selection", "link_selection");
    private static final String NAVIGATION = "course_navigation";

    /** Returns the JSON of a Canvas developer key. */
    public ObjectNode forCanvas() {
        ObjectNode key = JsonNodeFactory.instance
                .objectNode()
                .put("title", TITLE)
                .put("description", DESCRIPTION)
                .put("oidc_initiation_url", origin + Lti.LOGIN)
                .put("target_link_uri", origin + Lti.LAUNCH)
                .put("public_jwk_url", origin + Lti.KEYS);
        SCOPES.forEach(key.putArray("scopes")::add);
        key.putObject("custom_fields").put("sections", SECTIONS);
        ArrayNode placements = key.putArray("extensions")
                .addObject()
                .put("platform", "canvas.instructure.com")
                .put("domain", domain())
                .put("tool_id", "umpire")
                .put("privacy_level", "public")
                .putObject("settings")
                .put("text", TITLE)
                .putArray("placements");
        CHOOSING_PLACEMENTS.forEach(placement -> place(placements, placement, Lti.DEEP_LINKING)
                .put("selection_width", 700)
                .put("selection_height", 600));
        place(placements, NAVIGATION, Lti.RESOURCE_LINK)
                .put("default", "disabled")
                .put("windowTarget", "_blank");
        return key;
    }

    private ObjectNode place(ArrayNode placements, String placement, String messageType) {
        return placements
                .addObject()
                .put("placement", placement)
                .put("message_type", messageType)
                .put("target_link_uri", origin + Lti.LAUNCH);
    }

    /** Returns the body of a dynamic registration. Only Canvas gets the names that are its own. */
    ObjectNode forRegistration(boolean canvas) {
        ObjectNode client = JsonNodeFactory.instance
                .objectNode()
                .put("application_type", "web")
                .put("client_name", TITLE)
                .put("initiate_login_uri", origin + Lti.LOGIN)
                .put("jwks_uri", origin + Lti.KEYS)
                .put("logo_uri", origin + "/assets/icon.svg")
                .put("token_endpoint_auth_method", "private_key_jwt")
                .put("scope", String.join(" ", SCOPES));
        client.putArray("response_types").add("id_token");
        client.putArray("grant_types").add("implicit").add("client_credentials");
        client.putArray("redirect_uris").add(origin + Lti.LAUNCH);
        ObjectNode tool = client.putObject(Invitations.TOOL_CONFIGURATION)
                .put("domain", domain())
                .put("description", DESCRIPTION)
                .put("target_link_uri", origin + Lti.LAUNCH);
        List.of("iss", "sub", "name", "given_name", "family_name", "email").forEach(tool.putArray("claims")::add);
        ArrayNode messages = tool.putArray("messages");
        ObjectNode choosing = message(messages, Lti.DEEP_LINKING);
        ObjectNode opening = message(messages, Lti.RESOURCE_LINK);
        if (canvas) {
            tool.put("https://canvas.instructure.com/lti/privacy_level", "public");
            tool.putObject("custom_parameters").put("sections", SECTIONS);
            CHOOSING_PLACEMENTS.forEach(choosing.putArray("placements")::add);
            opening.put("https://canvas.instructure.com/lti/course_navigation/default_enabled", false)
                    .putArray("placements")
                    .add(NAVIGATION);
        }
        return client;
    }

    private ObjectNode message(ArrayNode messages, String type) {
        return messages.addObject().put("type", type).put("label", TITLE).put("target_link_uri", origin + Lti.LAUNCH);
    }

    private String domain() {
        return StringUtils.substringAfter(origin, "://");
    }
}
