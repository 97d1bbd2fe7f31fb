package dev.umpire.course.rosterfile;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a column of a roster can hold. */
public enum RosterField {
    USERNAME,
    NAME,
    FIRST_NAME,
    LAST_NAME,
    EMAIL,
    STUDENT_ID,
    SECTION;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The query parameter that chooses this field's column. */
    public String parameter() {
        return label() + "_column";
    }

    boolean identifies() {
        return this == USERNAME || this == EMAIL || this == STUDENT_ID;
    }
}
