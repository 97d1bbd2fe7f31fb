package dev.umpire.course;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.StoredJson;
import dev.umpire.scoring.Weights;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Applies the grading policy in a request to a course. What the request leaves out stays as it is. */
final class CoursePolicy {

    private static final int MOST_SLIP_DAYS = 365;
    private static final int MOST_CATEGORIES = 50;

    private CoursePolicy() {}

    static void apply(Courses.CourseRequest request, Course course) {
        course.slipDays =
                Fields.number("slip_days", requireNonNullElse(request.slipDays(), course.slipDays), 0, MOST_SLIP_DAYS);
        List<Courses.@Nullable CategoryRequest> wanted = request.categories();
        if (wanted == null) {
            return;
        }
        if (wanted.size() > MOST_CATEGORIES) {
            throw Refusal.invalidField(
                    "categories", "lists " + wanted.size() + "; the limit is " + MOST_CATEGORIES + ".");
        }
        Map<String, Weights.Category> categories = new LinkedHashMap<>();
        for (Courses.CategoryRequest one : wanted) {
            Weights.Category category = checked(Fields.required("A category", one));
            if (categories.put(category.name().toLowerCase(Locale.ROOT), category) != null) {
                throw Refusal.invalidField("categories", "lists " + Refusal.quote(category.name()) + " twice.");
            }
        }
        course.categories = StoredJson.write(List.copyOf(categories.values()));
    }

    private static Weights.Category checked(Courses.CategoryRequest category) {
        BigDecimal weight = category.weight();
        return new Weights.Category(
                Fields.line("categories.name", Fields.required("categories.name", category.name()), 60),
                weight == null ? null : Fields.decimal("categories.weight", weight, "0", "1000000"),
                Fields.number("categories.drop_lowest", requireNonNullElse(category.dropLowest(), 0), 0, 200));
    }

    /** Words the categories for the log. */
    static String describe(List<Weights.Category> categories) {
        return categories.isEmpty()
                ? "none"
                : categories.stream()
                        .map(category -> category.name()
                                + (category.weight() == null
                                        ? ""
                                        : " weight "
                                                + category.weight()
                                                        .stripTrailingZeros()
                                                        .toPlainString())
                                + (category.dropLowest() == 0 ? "" : " drops " + category.dropLowest()))
                        .collect(Collectors.joining(", "));
    }
}
