package dev.umpire.testing.campus;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The line items and scores of a {@link TestLms}, with each LMS's rules for what it takes. */
public final class LmsGradebook {
    /** A score that was accepted. */
    public record Taken(String item, String user, JsonNode score) {}

    private static final int PAGE = 2;

    private final TestLms lms;
    private final Map<String, ObjectNode> items = new LinkedHashMap<>();
    private final List<Taken> taken = new ArrayList<>();
    private final Map<String, JsonNode> latest = new HashMap<>();

    LmsGradebook(TestLms lms) {
        this.lms = lms;
    }

    /** Moodle's addresses have a query. */
    String address(String rest) {
        return lms.origin() + "/lineitems" + rest + (lms.isCanvas() ? "" : "?type_id=1");
    }

    /** Adds a line item, and returns its address. */
    public synchronized String add(ObjectNode item) {
        String number = Integer.toString(items.size() + 1);
        items.put(number, item.put("id", address("/" + number)));
        return item.get("id").asText();
    }

    public synchronized List<ObjectNode> items() {
        return List.copyOf(items.values());
    }

    public synchronized List<Taken> taken() {
        return List.copyOf(taken);
    }

    /** What a teacher sees in the cell, such as "30/100", or an empty string. */
    public synchronized String gradeOf(LmsUser user, String item) {
        JsonNode score = latest.get(item + " " + user.id());
        return score == null
                        || !score.has("scoreGiven")
                        || !score.path("gradingProgress").asText().equals("FullyGraded")
                ? ""
                : score.get("scoreGiven").asText() + "/"
                        + score.get("scoreMaximum").asText();
    }

    synchronized LmsAnswer list(int page) {
        List<ObjectNode> all = items();
        return new LmsAnswer(
                        200,
                        TestLms.JSON
                                .valueToTree(all.stream()
                                        .skip((long) page * PAGE)
                                        .limit(PAGE)
                                        .toList())
                                .toString())
                .linking(all.size() > (page + 1) * PAGE ? lms.origin() + "/lineitems?page=" + (page + 1) : null);
    }

    synchronized LmsAnswer score(String number, JsonNode score) {
        String user = score.path("userId").asText();
        if (!items.containsKey(number)) {
            return new LmsAnswer(404, "");
        }
        if (!lms.isStudent(user)
                || !score.has("activityProgress")
                || (score.has("scoreGiven")
                        && (!score.has("scoreMaximum")
                                || score.get("scoreGiven").asDouble() < 0))) {
            return new LmsAnswer(
                    lms.isCanvas() ? 422 : 400, "{\"message\": \"User not found in course or is not a student\"}");
        }
        String item = items.get(number).get("id").asText();
        JsonNode old = latest.get(item + " " + user);
        if (old != null && lms.isCanvas() && stampOf(score).isBefore(stampOf(old))) {
            return new LmsAnswer(400, "Provided timestamp is before the last updated timestamp");
        }
        if (old != null
                && !lms.isCanvas()
                && stampOf(score).getEpochSecond() <= stampOf(old).getEpochSecond()) {
            return new LmsAnswer(409, "");
        }
        latest.put(item + " " + user, score);
        taken.add(new Taken(item, user, score));
        return new LmsAnswer(200, "{}");
    }

    private static Instant stampOf(JsonNode score) {
        return OffsetDateTime.parse(score.required("timestamp").asText()).toInstant();
    }
}
