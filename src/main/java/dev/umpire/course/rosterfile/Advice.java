package dev.umpire.course.rosterfile;

/** How an error tells the sender of a roster to choose a column. */
public enum Advice {
    /** The advice names the API's query parameters. */
    QUERY,
    /** The advice names the fields of the roster's page. */
    FORM;

    private static final String PLACE = " under \"Choose the columns\"";

    /** Says how to choose the column, in words that follow "with". */
    String choosing(RosterField field, String column) {
        return this == QUERY
                ? "?" + field.parameter() + "=" + column
                : Cells.quote(column) + " as the " + words(field) + PLACE;
    }

    /** Says how to ignore the field, in words that follow "with". */
    public String ignoring(RosterField field) {
        return this == QUERY ? choosing(field, "") + " and no value" : choosing(field, "-");
    }

    /** What the sender gave for a field, as the subject of a sentence. */
    String choiceOf(RosterField field) {
        return this == QUERY ? field.parameter() : "the " + words(field) + PLACE;
    }

    /** Says where columns are chosen, in words that follow "choose a column". */
    String where() {
        return this == QUERY ? " with ?username_column=, ?email_column= or ?student_id_column=" : PLACE;
    }

    private static String words(RosterField field) {
        return field.label().replace('_', ' ');
    }
}
